// Package effects dresses a Geoscape campaign with its map, sparks and sound.
// It only watches the campaign, so it cannot change the outcome.
package effects

import (
	"cmp"
	"fmt"

	"missile-command/games/geoscape"
	"missile-command/games/geoscape/internal/defence"
	"missile-command/kit/art"
	"missile-command/kit/sound"
	"missile-command/kit/stage"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	fadeTicks  = 14 // of a shot's tracer
	sweepSpeed = 1  // degrees a tick
	quietTicks = 12 // a sound is not repeated sooner, however fast the war runs
)

// Effects is everything around a campaign that the rules do not need.
type Effects struct {
	campaign *geoscape.Campaign
	stage    *stage.Stage
	onMap    *stage.Stage // for sparks and words, which the program's stage would draw over the panels
	atlas    atlas
	picture  *scene.Image
	lit      highlight // of the country under the pointer, if there is one
	labels   labels
	ticks    int
	battle   battleEffects

	shot       geoscape.Happening // the latest
	shotTicks  int                // until its tracer is gone
	quietUntil map[sound.Effect]int
}

func newEffects(on *stage.Stage) *Effects {
	on = cmp.Or(on, &stage.Stage{})
	return &Effects{stage: on, onMap: stage.New(nil, on.Calm), battle: battleEffects{sparks: stage.New(nil, on.Calm)}, quietUntil: map[sound.Effect]int{}}
}

// Dress starts a campaign that reports to the stage, and returns it with its effects.
func Dress(seed uint64, on *stage.Stage) (*geoscape.Campaign, *Effects) {
	effects := newEffects(on)
	effects.campaign = geoscape.NewCampaign(seed, effects.handle)
	effects.followMap()
	return effects.campaign, effects
}

// DressSaved is [Dress] for a saved campaign. It fails if [geoscape.Resume] does.
func DressSaved(state []byte, on *stage.Stage) (*geoscape.Campaign, *Effects, error) {
	effects := newEffects(on)
	campaign, err := geoscape.Resume(state, effects.handle)
	if err != nil {
		return nil, nil, err
	}
	effects.campaign = campaign
	effects.followMap()
	return campaign, effects, nil
}

func (e *Effects) handle(happening geoscape.Happening) {
	at, middle := happening.Position, geoscape.MapArea().Center()
	switch happening.Kind {
	case geoscape.Raided:
		e.burst(sound.Alert, at, 60, art.Danger)
		e.float(at, art.Danger, "Funding cut")
		e.stage.Mark("raid", art.Danger)
	case geoscape.Fell:
		e.burst(sound.Impact, at, 200, geoscape.AlienColor)
		e.float(at, geoscape.AlienColor, "Collapsed")
		e.stage.Shake(6)
		e.stage.Mark("a country collapsed", geoscape.AlienColor)
	case geoscape.ShotDown, geoscape.Bombed:
		e.burst(sound.Blast, at, 44, art.Fire)
		e.onMap.Sparks(at, 18, 120, art.Warm)
	case geoscape.Salvaged:
		e.burst(sound.Chime, at, 40, art.Good)
		e.float(at, art.Good, fmt.Sprintf("+$%d", geoscape.SalvageReward))
	case geoscape.Captured:
		e.burst(sound.Chime, at, 70, art.Good)
		e.float(at, art.Good, fmt.Sprintf("+$%d", geoscape.CaptureReward))
		e.stage.Mark("capture", art.Good)
	case geoscape.Rescued:
		e.burst(sound.Alert, at, 50, geoscape.AlienColor)
	case geoscape.Founded:
		e.burst(sound.Round, at, geoscape.RadarRange(1), art.Accent)
		e.stage.Mark("new base", art.Accent)
	case geoscape.Detected:
		e.burst(sound.Move, at, 36, art.Danger)
	case geoscape.Fired:
		e.shot, e.shotTicks = happening, fadeTicks
	case geoscape.Launched:
		e.play(sound.Launch, at)
	case geoscape.Paid:
		e.play(sound.Chime, middle)
	case geoscape.Bought:
		e.play(sound.Thud, middle)
	case geoscape.Chosen:
		e.play(sound.Select, middle)
	case geoscape.Refused:
		e.play(sound.Refused, middle)
	default:
		e.handleWar(happening)
	}
}

func (e *Effects) burst(effect sound.Effect, at mathutil.Vector, radius float64, color scene.Color) {
	e.play(effect, at)
	e.onMap.Flash(at, radius, color)
}

// float lets words rise from a place, far enough from the panels to be read.
func (e *Effects) float(at mathutil.Vector, color scene.Color, words string) {
	const room = 60
	e.onMap.Float(geoscape.MapArea().Inset(room).Clamp(at), color, words)
}

func (e *Effects) play(effect sound.Effect, at mathutil.Vector) {
	if e.ticks >= e.quietUntil[effect] {
		e.quietUntil[effect] = e.ticks + quietTicks
		e.stage.PlayAt(effect, at)
	}
}

// Update keeps the map up to date.
func (e *Effects) Update() {
	e.ticks++
	e.onMap.Update()
	e.shotTicks = max(e.shotTicks-1, 0)
	if battle, ok := e.campaign.Report().Battle.(*defence.Battle); ok {
		e.battle.update(battle)
	} else {
		e.battle.scenery = nil
		e.followMap()
	}
}

func (e *Effects) followMap() {
	if planet := e.campaign.War().World(); planet != e.atlas.planet {
		e.atlas, e.labels = atlas{planet: planet}, newLabels(planet)
	}
	e.labels.avoidBases(e.campaign.Scene())
	e.picture, e.lit = e.atlas.mapOf(e.campaign), highlight{}
	if country, ok := e.campaign.PointedCountry(); ok && !e.campaign.ShowsHeightmap() {
		e.lit = e.atlas.highlightOf(country)
	}
}

// Draw draws what lies behind the campaign.
func (e *Effects) Draw(target scene.RenderTarget) {
	if battle, ok := e.campaign.Report().Battle.(*defence.Battle); ok {
		e.battle.draw(target, battle)
		return
	}
	scene.Keep(target, e.drawMap)
	if e.lit.picture != nil { // it changes too often to be kept
		target.DrawImage(e.lit.picture, e.lit.area)
	}
	if !e.stage.Calm() {
		e.drawSweeps(target)
	}
	target.DrawShape(scene.Bar.Between(e.shot.From, e.shot.Position, 2.5, scene.White.Faded(float64(e.shotTicks)/fadeTicks)))
	e.onMap.Draw(target)
}

// drawMap draws the land, with what the radars cover, the names and the cities.
func (e *Effects) drawMap(target scene.RenderTarget) {
	area := geoscape.MapArea()
	target.DrawImage(e.picture, area)
	for base := range scene.All[*geoscape.Base](e.campaign.Scene()) {
		target.DrawShape(scene.Disc.At(base.Position(), base.Radius(), art.Accent.Faded(0.06)))
	}
	target.DrawText(art.Note(fmt.Sprintf("seed %d", e.atlas.planet.Seed), 16, area.Height-16, art.Ink))
	switch war := e.campaign.War(); {
	case war.World() != e.atlas.planet: // another was asked for since the last tick
	case e.campaign.Stage() == geoscape.CapitalStage:
		e.labels.drawPartition(target)
	case e.campaign.Stage() == geoscape.Finished && !e.campaign.ShowsHeightmap():
		e.labels.draw(target, war.Nations())
	}
}

// drawSweeps draws each radar's turning beam, with an afterglow behind it.
func (e *Effects) drawSweeps(target scene.RenderTarget) {
	const rays, rayGap, widthPerLength = 6, 3.2, 0.075
	for base := range scene.All[*geoscape.Base](e.campaign.Scene()) {
		angle := sweepSpeed*(float64(e.ticks)+target.Blend()) + base.Position().X
		for ray := range rays {
			tip := base.Position().Add(mathutil.Heading(angle - rayGap*float64(ray)).Scale(base.Radius()))
			target.DrawShape(scene.Trail.Between(base.Position(), tip, widthPerLength*base.Radius(), art.Accent.Faded(0.27*(1-float64(ray)/rays))))
		}
	}
}

// Notes draws, for the inspector, the aliens that the player cannot see.
type Notes struct {
	Campaign *geoscape.Campaign
}

// Draw draws the hidden aliens.
func (n Notes) Draw(target scene.RenderTarget) {
	if n.Campaign == nil || n.Campaign.Report().Battle != nil {
		return
	}
	n.Campaign.War().DrawHidden(target)
}
