package arcade

import (
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

// MostShots is how many shots can fly at once, whoever fired them.
const MostShots = 8

// HandleEvent moves a crosshair, fires, or lets the second player join or leave.
func (b *Battle) HandleEvent(event scene.Event) {
	switch {
	case b.Over():
	case event.Kind == scene.FocusLost:
		b.team.releaseKeys()
	case event.Presses(joinKey, joinButton):
		b.team.toggleSecond(event)
		b.listener(Happening{Kind: TeamChanged})
	case event.Kind == scene.Commanded:
		b.fireByMouse(event)
	default:
		b.command(b.team.ownerOf(event), event)
	}
}

func (b *Battle) command(player *Player, event scene.Event) {
	if clicked := player.handleEvent(event); clicked {
		b.fire(b.BaseFor(player.aim), player)
	}
	for _, base := range b.bases {
		if event.Presses(base.key, base.button) {
			b.fire(base, player)
		}
	}
}

// BaseFor returns the base that a click on destination fires from: the nearest
// that has missiles. It returns nil if none has.
func (b *Battle) BaseFor(destination mathutil.Vector) *Base {
	return scene.Nearest(&b.scene, destination, func(base *Base) bool { return base.stock > 0 })
}

// Missiles returns how many missiles the bases have left between them.
func (b *Battle) Missiles() int {
	total := 0
	for _, base := range b.bases {
		total += base.stock
	}
	return total
}

// Armed reports whether a wave is on, so that the bases may fire.
func (b *Battle) Armed() bool { return b.phase == opening || b.phase == fighting }

// fire sends a shot from base, which may be nil, to the player's crosshair.
func (b *Battle) fire(base *Base, player *Player) {
	if !b.Armed() {
		return
	}
	if base == nil || base.stock == 0 || scene.Count[*Shot](&b.scene) == MostShots {
		b.listener(Happening{Kind: Refused, Position: player.aim})
		return
	}
	base.stock--
	scene.Spawn(&b.scene, Shot{objects.NewMissile(base.position, player.aim, base.shotSpeed), player.color})
	b.listener(Happening{Kind: Fired, Position: base.position})
	if base.stock == lowStock {
		b.listener(Happening{Kind: RanLow, Position: base.position})
	}
}
