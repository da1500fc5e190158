package rules

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

// TitleSeconds is how long a night shows its name before anything comes.
const TitleSeconds = 2.5

const (
	lessonSeconds = 5   // at least, so that its line can be read
	firstSwell    = 0.7 // the pressure grows through the night, from this share
	lastSwell     = 1.4 // to this
	emptySkyRush  = 3   // the wait runs this much faster with nothing to shoot at
	entryLevel    = -24 // enemies start just above the canvas
)

// raid sends tonight's enemies.
type raid struct {
	opened   bool // the newcomer or the boss has been sent
	teaching bool // the newcomer has the sky to itself
	boss     *Boss
	elapsed  float64
	wait     float64 // until the next attack
	podWait  float64

	sinceWeather float64 // seconds since the last shower or titan
	beamsStopped int
}

func (b *Battle) beginRaid() {
	b.raid = raid{teaching: b.night.Newcomer != nil, podWait: b.podInterval() / 2, sinceWeather: showerSeconds / 2}
}

func (b *Battle) updateRaid(seconds float64) {
	switch {
	case b.clock < TitleSeconds:
	case !b.raid.opened:
		b.openRaid()
	case b.raid.teaching:
		b.raid.teaching = !b.skyIsClear() || b.clock < TitleSeconds+lessonSeconds
	case b.Progress() < 1:
		b.raid.elapsed += seconds
		b.sendAttacks(seconds * b.enemyPace())
		b.sendPods(seconds)
		b.sendWeather(seconds)
	}
}

func (b *Battle) openRaid() {
	b.raid.opened = true
	if kind := b.night.Newcomer; kind != nil {
		b.launch(kind, mathutil.Vector{X: 200, Y: entryLevel}, b.pickMark())
	}
	if kind := b.night.Boss; kind != nil {
		b.raid.boss = newBoss(b, kind)
		b.scene.Add(b.raid.boss)
		b.report(Happening{Kind: BossCame, Name: b.night.Name})
	}
}

// sendAttacks follows each attack with a pause that is as long as it is dangerous.
func (b *Battle) sendAttacks(seconds float64) {
	if b.raid.boss == nil && b.skyIsClear() {
		seconds *= emptySkyRush
	}
	b.raid.wait -= seconds
	if b.raid.wait > 0 {
		return
	}
	// Attacks start all over the sky, however few districts are left. If they
	// started above their marks, a smaller city would be easier to defend.
	from := mathutil.Vector{X: b.between(80, scene.Width-80), Y: entryLevel}
	kind, mark := pick(b.random, b.night.Mix), b.pickMark()
	if other := b.pickMark(); mathutil.Distance(from, other) < mathutil.Distance(from, mark) {
		mark = other
	}
	if kind == rocks {
		b.launchFormation(from, mark)
	} else {
		b.launch(kind, from, mark)
	}
	swell := firstSwell + (lastSwell-firstSwell)*b.Progress()
	b.raid.wait = kind.threat / (b.night.pressure * levels[b.Difficulty].pressure * swell)
}

// formations are the places of rocks that fly together, close enough for a chain.
var formations = [][]mathutil.Vector{
	{{}},
	{{X: -24}, {X: 24, Y: -16}},
	{{}, {Y: -46}, {Y: -92}},
	{{}, {X: -36, Y: -30}, {X: 36, Y: -30}},
	{{X: -60}, {X: -20, Y: -22}, {X: 20, Y: -44}, {X: 60, Y: -66}},
	{{}, {X: -36, Y: -30}, {X: 36, Y: -30}, {X: -72, Y: -60}, {X: 72, Y: -60}},
	{{}, {X: 24, Y: -40}, {X: -12, Y: -70}, {X: 22, Y: -104}, {X: -14, Y: -136}, {X: 18, Y: -170}},
}

// launchFormation sends rocks in a formation. The largest come from night 4.
func (b *Battle) launchFormation(from, mark mathutil.Vector) {
	const knownAtFirst = 3
	known := formations[:min(knownAtFirst+b.night.Number, len(formations))]
	for _, place := range pick(b.random, known) {
		b.launch(rocks, from.Add(place), onCity(mark.X+place.X))
	}
}

// onCity returns the place on the roofs that is nearest to x.
func onCity(x float64) mathutil.Vector {
	return mathutil.Vector{X: min(max(x, 10), scene.Width-10), Y: roofLevel}
}

// Progress runs from 0 to 1 as the attacks are sent, or as the boss is worn down.
func (b *Battle) Progress() float64 {
	switch {
	case b.raid.boss != nil:
		return 1 - b.raid.boss.Health()
	case b.phase == Fighting || b.Standing() == 0:
		return min(b.raid.elapsed/b.mode().raidSeconds, 1)
	default:
		return 1
	}
}

// Lesson returns the kind of enemy that is being introduced, or nil.
func (b *Battle) Lesson() *Kind {
	if b.raid.opened && b.raid.teaching {
		return b.night.Newcomer
	}
	return nil
}

// Boss returns the boss that is in the sky, or nil.
func (b *Battle) Boss() *Boss {
	if b.raid.boss != nil && b.raid.boss.Alive() {
		return b.raid.boss
	}
	return nil
}

func (b *Battle) skyIsClear() bool {
	for range scene.All[Enemy](&b.scene) {
		return false
	}
	return true
}

func (b *Battle) raidIsOver() bool { return b.Progress() == 1 && b.Boss() == nil && b.skyIsClear() }
