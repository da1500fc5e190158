package effects

import (
	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/war/defence"
	"missile-command/kit/art"
	"missile-command/kit/sound"
	"missile-command/kit/stage"
	"missile-command/mathutil"
	"missile-command/scene"
)

// handleWar shows what happens only in the war mode.
func (e *Effects) handleWar(happening war.Happening) {
	switch at := happening.Position; happening.Kind {
	case war.Missed:
		e.float(at, art.Muted, "miss")
	case war.CraftHit:
		e.burst(sound.Thud, at, 30, art.Danger)
		e.onMap.Sparks(at, 8, 90, art.Accent)
	case war.BrokeOff:
		e.float(at, art.Warm, "breaks off")
	case war.CraftLost:
		e.burst(sound.Impact, at, 60, art.Danger)
		losses := e.campaign.War().Roster.Losses
		e.float(at, art.Danger, losses[len(losses)-1].Record.Name()+" lost")
		e.stage.Mark("interceptor lost", art.Danger)
	case war.Supplied:
		e.float(at, screen.AlienColor, "+ supplies")
	case war.Researched:
		e.burst(sound.Round, at, 80, art.Good)
		e.float(at, art.Good, "Research done")
		e.stage.Mark("research done", art.Good)
	case war.BaseFound:
		e.burst(sound.Alert, at, 120, art.Danger)
		e.float(at, art.Danger, "Base found!")
	case war.BaseAttacked:
		e.stage.Mark("a base was attacked", art.Warm)
	case war.Fought:
		e.handleBattle(happening.InBattle, at)
	}
}

func (e *Effects) handleBattle(kind defence.HappeningKind, at mathutil.Vector) {
	switch sparks := e.battle.sparks; kind {
	case defence.TowerFired:
		e.stage.PlayAt(sound.Launch, at)
	case defence.NoTowerReady:
		e.stage.Play(sound.Refused)
	case defence.Blasted:
		e.stage.PlayAt(sound.Blast, at)
	case defence.MeteoriteStopped:
		sparks.Flash(at, 56, art.Fire)
		sparks.Sparks(at, 26, 230, art.Warm)
	case defence.Shielded:
		e.stage.PlayAt(sound.Thud, at)
		sparks.Flash(at, 90, art.Accent)
	case defence.MothershipHit:
		sparks.Sparks(at, 20, 420, art.Good)
		e.stage.Shake(3)
	case defence.BuildingWrecked, defence.MothershipFell:
		e.stage.PlayAt(sound.Impact, at)
		e.stage.Shake(9)
		sparks.Flash(at, 200, art.Danger)
		sparks.Sparks(at, 120, 700, art.Fire)
	}
}

// battleEffects take the map's place while a base is under attack.
type battleEffects struct {
	sparks  *stage.Stage
	scenery *scenery // nil between battles
}

func (b *battleEffects) update(battle *defence.Battle) {
	b.sparks.Update()
	if b.scenery == nil {
		b.scenery = newScenery(battle.Terrain)
	}
}

func (b *battleEffects) draw(target scene.RenderTarget, battle *defence.Battle) {
	shown := b.scenery
	if shown == nil { // the battle began since the last tick
		shown = newScenery(battle.Terrain)
	}
	shown.Draw(target)
	b.sparks.Draw(target)
}
