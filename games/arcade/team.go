package arcade

import (
	"strings"

	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Either of these lets the second player join, or leave again.
const (
	joinKey    scene.Key = "j"
	joinButton           = scene.PadRightShoulder
)

const (
	secondColor  scene.Color  = 0xC3F55CFF
	secondFigure scene.Figure = "M 50 0 L 100 50 L 50 100 L 0 50 M 50 10 L 10 50 L 50 90 L 90 50" +
		" M 47 34 L 53 34 L 53 47 L 66 47 L 66 53 L 53 53 L 53 66 L 47 66 L 47 53 L 34 53 L 34 47 L 47 47"
	secondRadius = 17
)

// team shares the devices out between the players. Alone, the first has them
// all. The second takes the gamepad, and the keyboard if they joined with it.
type team struct {
	players      [2]*Player
	together     bool
	keysToSecond bool
}

func newTeam(view scene.View) team {
	middle := Sky().Center()
	beside := middle.Add(mathutil.Vector{X: FieldWidth / 8})
	return team{players: [...]*Player{newPlayer(view, middle, art.Accent), newPlayer(view, beside, secondColor)}}
}

// Players returns the one or two who are playing. The first has the mouse.
func (b *Battle) Players() []*Player { return b.team.present() }

func (t *team) present() []*Player {
	if t.together {
		return t.players[:]
	}
	return t.players[:1]
}

func (t *team) toggleSecond(press scene.Event) {
	t.together = !t.together
	t.keysToSecond = t.together && !fromGamepad(press)
	t.releaseKeys() // a key that is held now may be released to the other player
}

func (t *team) releaseKeys() {
	for _, player := range t.players {
		player.handleEvent(scene.Event{Kind: scene.FocusLost})
	}
}

func (t *team) ownerOf(event scene.Event) *Player {
	if t.together && !controls.FromMouse(event) && (t.keysToSecond || fromGamepad(event)) {
		return t.players[1]
	}
	return t.players[0]
}

func fromGamepad(event scene.Event) bool {
	name := string(event.Key)
	return event.Kind == scene.StickMoved || strings.HasPrefix(name, "pad-") || strings.HasPrefix(name, "stick-")
}

func (t *team) update() {
	for _, player := range t.players {
		player.update()
	}
}

func (t *team) draw(target scene.RenderTarget) {
	for index, player := range t.present() {
		t.drawCrosshair(target, index, player.seenAt(target))
	}
}

// drawCrosshair gives each player a shape of their own, as well as a colour.
func (t *team) drawCrosshair(target scene.RenderTarget, index int, at mathutil.Vector) {
	if color := t.players[index].color; index == 0 {
		art.DrawCrosshair(target, at, color)
	} else {
		target.DrawShape(secondFigure.At(at, secondRadius, color))
	}
}
