// Package missilecommand is the course's game: the counterpart of the Game
// class that owns the Scene in an SFML solution. Start reading at [Battle].
package missilecommand

import (
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

// GroundLevel is the y coordinate at which meteorites land.
const GroundLevel = 620

const startingLives = 3

// Extras are the course's optional features that change the battle.
// The zero value is the grade E game.
type Extras struct {
	Towers bool // three towers instead of one
	Rounds bool // rounds instead of one endless storm
	Score  bool // the score is shown
}

// Battle is one game, from the first meteorite to the last life.
type Battle struct {
	scene    scene.Scene
	storm    storm
	extras   Extras
	listener Listener
	cursor   mathutil.Vector
	landings []objects.Projectile
	lives    int
	score    int
}

// NewBattle returns a battle that has just begun. The same seed and the same
// input give the same battle. The listener may be nil.
func NewBattle(seed uint64, extras Extras, listener Listener) *Battle {
	b := &Battle{
		storm:    newStorm(seed),
		extras:   extras,
		listener: listener,
		cursor:   scene.Canvas().Center(),
		lives:    startingLives,
	}
	b.buildTowers()
	b.aimTowers()
	b.beginRound()
	return b
}

// HandleEvent follows the mouse, and fires when its left button is pressed.
func (b *Battle) HandleEvent(event scene.Event) {
	if b.Over() || (event.Kind != scene.MouseMoved && event.Kind != scene.MousePressed) {
		return
	}
	b.cursor = Sky().Clamp(event.Position)
	if event.Presses(scene.MouseLeft) {
		b.fire(b.cursor)
	}
	b.aimTowers()
}

// Update advances the battle by one tick.
func (b *Battle) Update(seconds float64) {
	if b.Over() {
		return
	}
	b.storm.update(&b.scene)
	b.scene.Update(seconds)
	b.resolveImpacts()
	b.resolveLandings()
	b.aimTowers()
	if !b.Over() && b.roundIsWon() {
		b.beginRound()
	}
}

// Draw draws the scene and, over it, what the player needs to know.
func (b *Battle) Draw(target scene.RenderTarget) {
	b.scene.Draw(target)
	b.drawHUD(target)
}

// Over reports whether the last life is lost.
func (b *Battle) Over() bool { return b.lives == 0 }

// Lives returns how many lives are left.
func (b *Battle) Lives() int { return b.lives }

// Score returns the points earned so far.
func (b *Battle) Score() int { return b.score }

// Cursor returns the point that the player is aiming at.
func (b *Battle) Cursor() mathutil.Vector { return b.cursor }

// Scene returns the battle's one container of objects.
func (b *Battle) Scene() *scene.Scene { return &b.scene }

// Sky returns the area that can be shot at. A click outside it, such as one
// below the ground, counts as a click on the nearest point inside.
func Sky() mathutil.Rect {
	return mathutil.Rect{Width: scene.Width, Height: GroundLevel}
}
