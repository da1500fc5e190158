// Package effects gives a Geoscape campaign its map, sparks and sound.
// It only watches the campaign, so it cannot change the outcome.
package effects

import (
	"cmp"
	"fmt"

	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/kit/art"
	"missile-command/kit/sound"
	"missile-command/kit/stage"
	"missile-command/kit/ui"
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
	campaign *screen.Campaign
	stage    *stage.Stage
	onMap    *stage.Stage // for sparks and words, which the program's stage would draw over the panels
	atlas    atlas
	picture  *scene.Image
	lit      highlight     // of the country under the pointer, if there is one
	colors   []scene.Color // of the countries
	ticks    int
	battle   battleEffects

	shot       war.Happening // the latest
	shotTicks  int           // until its tracer is gone
	quietUntil map[sound.Effect]int
}

// New returns the effects of campaign, which from now on listen to it. The stage may be nil.
func New(campaign *screen.Campaign, on *stage.Stage) *Effects {
	on = cmp.Or(on, &stage.Stage{})
	effects := &Effects{
		campaign:   campaign,
		stage:      on,
		onMap:      stage.New(nil, on.Calm),
		battle:     battleEffects{sparks: stage.New(nil, on.Calm)},
		quietUntil: map[sound.Effect]int{},
	}
	campaign.Listen(effects.handle, effects.answer)
	return effects
}

func (e *Effects) answer(isAccepted bool) {
	if isAccepted {
		e.play(sound.Select, war.MapArea().Center())
	} else {
		e.play(sound.Refused, war.MapArea().Center())
	}
}

func (e *Effects) handle(happening war.Happening) {
	at, middle := happening.Position, war.MapArea().Center()
	switch happening.Kind {
	case war.Raided:
		e.burst(sound.Alert, at, 60, art.Danger)
		e.float(at, art.Danger, "Funding cut")
		e.stage.Mark("raid", art.Danger)
	case war.Fell:
		e.burst(sound.Impact, at, 200, screen.AlienColor)
		e.float(at, screen.AlienColor, "Collapsed")
		e.stage.Shake(6)
		e.stage.Mark("a country collapsed", screen.AlienColor)
	case war.ShotDown, war.Bombed:
		e.burst(sound.Blast, at, 44, art.Fire)
		e.onMap.Sparks(at, 18, 120, art.Warm)
	case war.Salvaged:
		e.burst(sound.Chime, at, 40, art.Good)
		e.float(at, art.Good, fmt.Sprintf("+$%d", war.SalvageReward))
	case war.Captured:
		e.burst(sound.Chime, at, 70, art.Good)
		e.float(at, art.Good, fmt.Sprintf("+$%d", war.CaptureReward))
		e.stage.Mark("capture", art.Good)
	case war.Rescued:
		e.burst(sound.Alert, at, 50, screen.AlienColor)
	case war.Founded:
		e.burst(sound.Round, at, war.RadarRange(1), art.Accent)
		e.stage.Mark("new base", art.Accent)
	case war.Detected:
		e.burst(sound.Move, at, 36, art.Danger)
	case war.Fired:
		e.shot, e.shotTicks = happening, fadeTicks
	case war.Launched:
		e.play(sound.Launch, at)
	case war.Paid:
		e.play(sound.Chime, middle)
	case war.Bought:
		e.play(sound.Thud, middle)
	default:
		e.handleWar(happening)
	}
}

func (e *Effects) burst(effect sound.Effect, at mathutil.Vector, radius float64, color scene.Color) {
	e.play(effect, at)
	e.onMap.Flash(at, radius, color)
}

// float lets words rise from a place, or from near it: away from the panels and from the names on the map.
func (e *Effects) float(at mathutil.Vector, color scene.Color, words string) {
	const size, rise, reach, margin = 20, 36, 96, 8 // the first two are those of Stage.Float
	free := ui.Labels{Area: war.MapArea().Inset(margin)}
	for name := range e.campaign.LabelAreas() {
		free.Reserve(name)
	}
	way := ui.Bounds(art.Strong(words, at.X, at.Y, color).Sized(size).Aligned(scene.Centered)).Inset(-2)
	way.Y, way.Height = way.Y-rise, way.Height+rise
	way, _ = free.Place(way, reach)
	e.onMap.Float(way.Center().Add(mathutil.Vector{Y: rise / 2}), color, words)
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
	if attack := e.campaign.War().Attacks.Current; attack != nil {
		e.battle.update(attack.Battle)
	} else {
		e.battle.scenery = nil
		e.followMap()
	}
}

func (e *Effects) followMap() {
	if planet := e.campaign.War().Nations.World; planet != e.atlas.planet {
		e.atlas, e.colors = atlas{planet: planet}, screen.Colors(planet)
	}

	e.picture, e.lit = e.atlas.mapOf(e.campaign, e.ticks), highlight{}
	if country, ok := e.campaign.PointedCountry(); ok && !e.campaign.ShowsHeightmap() {
		e.lit = e.atlas.highlightOf(country)
	}
}

// Draw draws what lies behind the campaign.
func (e *Effects) Draw(target scene.RenderTarget) {
	if attack := e.campaign.War().Attacks.Current; attack != nil {
		e.battle.draw(target, attack.Battle)
		return
	}
	if e.picture == nil { // painting is slow, and a save is also opened just to see that it is whole
		e.followMap()
	}
	scene.Keep(target, e.drawMap)
	if e.lit.picture != nil { // it changes too often to be kept
		target.DrawImage(e.lit.picture, e.lit.area)
	}
	if !e.stage.Calm() && !e.campaign.Mode().CoversMap() {
		e.drawSweeps(target)
	}
	tracer := scene.White.Faded(float64(e.shotTicks) / fadeTicks)
	target.DrawShape(scene.Bar.Between(e.shot.From, e.shot.Position, 2.5, tracer))
	e.onMap.Draw(target)
}

// drawMap draws the land, with the cities and what the radars cover. Each change costs a slow frame.
func (e *Effects) drawMap(target scene.RenderTarget) {
	target.DrawImage(e.picture, war.MapArea())
	w := e.campaign.War()
	screen.DrawRanges(target, w.Bases.List)
	switch {
	case w.Nations.World != e.atlas.planet: // another was asked for since the last tick
	case e.campaign.Stage() == screen.CapitalStage:
		drawPartition(target, e.atlas.planet, e.colors)
	case e.campaign.Stage() == screen.Finished && !e.campaign.ShowsHeightmap():
		drawShades(target, e.campaign.LabelAreas())
		drawCities(target, w.Nations.List, e.colors)
	}
}

// drawSweeps draws each radar's turning beam, with an afterglow behind it.
func (e *Effects) drawSweeps(target scene.RenderTarget) {
	const rays, rayGap, widthPerLength = 3, 3.2, 0.075
	for _, base := range e.campaign.War().Bases.List {
		angle := sweepSpeed*(float64(e.ticks)+target.Blend()) + base.Position().X
		for ray := range rays {
			tip := base.Position().Add(mathutil.Heading(angle - rayGap*float64(ray)).Scale(base.Radius()))
			color := art.Accent.Faded(0.27 * (1 - float64(ray)/rays))
			target.DrawShape(scene.Trail.Between(base.Position(), tip, widthPerLength*base.Radius(), color))
		}
	}
}
