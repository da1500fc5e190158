package effects

import (
	"missile-command/games/geoscape"
	"missile-command/games/geoscape/internal/defence"
	"missile-command/games/geoscape/internal/status"
	"missile-command/kit/art"
	"missile-command/kit/sound"
	"missile-command/kit/stage"
	"missile-command/scene"
)

// handleWar shows what happens only in the war mode.
func (e *Effects) handleWar(happening geoscape.Happening) {
	switch at := happening.Position; happening.Kind {
	case status.Missed:
		e.float(at, art.Muted, "miss")
	case status.CraftHit:
		e.burst(sound.Thud, at, 30, art.Danger)
		e.onMap.Sparks(at, 8, 90, art.Accent)
	case status.BrokeOff:
		e.float(at, art.Warm, "breaks off")
	case status.CraftLost:
		e.burst(sound.Impact, at, 60, art.Danger)
		e.float(at, art.Danger, "Interceptor lost")
		e.stage.Mark("interceptor lost", art.Danger)
	case status.Supplied:
		e.float(at, geoscape.AlienColor, "+ supplies")
	case status.Researched:
		e.burst(sound.Round, at, 80, art.Good)
		e.float(at, art.Good, "Research done")
		e.stage.Mark("research done", art.Good)
	case status.BaseFound:
		e.burst(sound.Alert, at, 120, art.Danger)
		e.float(at, art.Danger, "Base found!")
	case status.BaseAttacked:
		e.stage.Mark("a base was attacked", art.Warm)
	default:
		e.handleBattle(happening)
	}
}

func (e *Effects) handleBattle(happening geoscape.Happening) {
	switch at, sparks := happening.Position, e.battle.sparks; happening.Kind {
	case status.TowerFired:
		e.stage.PlayAt(sound.Launch, at)
	case status.NoTowerReady:
		e.stage.Play(sound.Refused)
	case status.Blasted:
		e.stage.PlayAt(sound.Blast, at)
	case status.MeteoriteStopped:
		sparks.Flash(at, 56, art.Fire)
		sparks.Sparks(at, 26, 230, art.Warm)
	case status.Shielded:
		e.stage.PlayAt(sound.Thud, at)
		sparks.Flash(at, 90, art.Accent)
	case status.MothershipHit:
		sparks.Sparks(at, 20, 420, art.Good)
		e.stage.Shake(3)
	case status.BuildingWrecked, status.MothershipFell:
		e.stage.PlayAt(sound.Impact, at)
		e.stage.Shake(9)
		sparks.Flash(at, 200, art.Danger)
		sparks.Sparks(at, 120, 700, art.Fire)
	}
}

// battleEffects take the map's place while a base is under attack.
type battleEffects struct {
	sparks  *stage.Stage
	scenery *defence.Scenery // nil between battles
}

func (b *battleEffects) update(battle *defence.Battle) {
	b.sparks.Update()
	if b.scenery == nil {
		b.scenery = defence.NewScenery(battle.Terrain)
	}
}

func (b *battleEffects) draw(target scene.RenderTarget, battle *defence.Battle) {
	scenery := b.scenery
	if scenery == nil { // the battle began since the last tick
		scenery = defence.NewScenery(battle.Terrain)
	}
	scenery.Draw(target)
	b.sparks.Draw(target)
}
