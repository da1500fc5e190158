package siege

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

// Raid decides when tonight's enemies come, and which.
type Raid struct {
	*environment
	powers   *Powers
	city     *city
	judge    *judge
	tempo    *tempo
	launcher *launcher

	begun        bool // false by day, in a siege that is new or has just been resumed
	opened       bool // the newcomer or the boss has been sent
	boss         *Boss
	elapsed      float64
	wait         float64 // until the next attack
	sinceWeather float64 // seconds since the last shower or titan
}

func newRaid(tonight *environment, powers *Powers, city *city, judge *judge) *Raid {
	tempo := &tempo{powers: powers}
	scorer := &scorer{environment: tonight, judge: judge}
	launcher := &launcher{environment: tonight, tempo: tempo, scorer: scorer, city: city}
	return &Raid{environment: tonight, powers: powers, city: city, judge: judge, tempo: tempo, launcher: launcher}
}

func (r *Raid) begin() {
	r.begun, r.sinceWeather = true, showerSeconds/2
	r.tempo.isLesson = r.night.Newcomer != nil
}

func (r *Raid) update(seconds float64) {
	switch {
	case r.clock.seconds < TitleSeconds:
	case !r.opened:
		r.open()
	case r.tempo.isLesson:
		r.tempo.isLesson = !r.sky.isClear() || r.clock.seconds < TitleSeconds+lessonSeconds
	case r.Progress() < 1:
		r.elapsed += seconds
		if r.boss != nil {
			r.boss.enrage(r.elapsed)
		}
		r.sendAttacks(seconds * r.tempo.pace())
		r.powers.sendPods(seconds)
		r.sendWeather(seconds)
	}
}

func (r *Raid) open() {
	r.opened = true
	if kind := r.night.Newcomer; kind != nil {
		r.launcher.launchAtCity(kind, mathutil.Vector{X: 200, Y: entryLevel})
	}
	if kind := r.night.Boss; kind != nil {
		r.boss = r.newBoss(kind)
		r.sky.add(r.boss)
		r.report(Happening{Kind: BossCame, Name: r.night.Name})
	}
}

func (r *Raid) newBoss(kind *BossKind) *Boss {
	health := kind.healthIn(r.night, r.run.Challenge())
	return &Boss{
		BossKind: kind, environment: r.environment,
		tempo: r.tempo, launcher: r.launcher, city: r.city, powers: r.powers, judge: r.judge,
		health: health, full: health, state: arriving, left: arrivalSeconds, rage: 1,
	}
}

// sendAttacks follows each attack with a pause that is as long as it is dangerous.
func (r *Raid) sendAttacks(seconds float64) {
	if r.boss == nil && r.sky.isClear() {
		seconds *= emptySkyRush
	}
	r.wait -= seconds
	if r.wait > 0 {
		return
	}
	// Attacks start all over the sky, however few districts are left. If they
	// started above their marks, a smaller city would be easier to defend.
	from := mathutil.Vector{X: r.between(80, scene.Width-80), Y: entryLevel}
	kind, mark := pick(r.random, r.night.Mix), r.city.pickMark()
	if other := r.city.pickMark(); mathutil.Distance(from, other) < mathutil.Distance(from, mark) {
		mark = other
	}
	if kind == rocks {
		r.launcher.launchFormation(from, mark)
	} else {
		r.launcher.launch(kind, from, mark)
	}
	swell := firstSwell + (lastSwell-firstSwell)*r.Progress()
	r.wait = kind.threat / (r.night.pressure * levels[r.run.Difficulty].pressure * swell)
}

// sendWeather sends a shower or a titan when one is due.
func (r *Raid) sendWeather(seconds float64) {
	r.sinceWeather += seconds
	switch {
	case r.night.Weather == Shower && r.sinceWeather >= showerSeconds:
		r.sinceWeather = 0
		for index := range showerRocks {
			x := scene.Width * (float64(index) + 0.5) / showerRocks
			from := mathutil.Vector{X: x, Y: entryLevel - r.between(0, 60)}
			r.launcher.launch(rocks, from, onCity(x+r.between(-60, 60)))
		}
	case r.night.Weather == Elite && r.sinceWeather >= eliteSeconds:
		r.sinceWeather = 0
		r.launcher.launchAtCity(titans, mathutil.Vector{X: r.between(200, scene.Width-200), Y: 2 * entryLevel})
	}
}

// onCity returns the place on the roofs that is nearest to x.
func onCity(x float64) mathutil.Vector {
	return mathutil.Vector{X: min(max(x, 10), scene.Width-10), Y: roofLevel}
}

// Progress runs from 0 to 1 as the attacks are sent, or as the boss is worn down.
func (r *Raid) Progress() float64 {
	switch {
	case r.boss != nil:
		return 1 - r.boss.Health()
	case r.begun:
		return min(r.elapsed/r.run.mode().raidSeconds, 1)
	default:
		return 1
	}
}

// Lesson returns the kind of enemy that is being introduced, or nil.
func (r *Raid) Lesson() *Kind {
	if r.opened && r.tempo.isLesson {
		return r.night.Newcomer
	}
	return nil
}

// Boss returns the boss that is in the sky, or nil.
func (r *Raid) Boss() *Boss {
	if r.boss != nil && r.boss.Alive() {
		return r.boss
	}
	return nil
}

func (r *Raid) isOver() bool { return r.Progress() == 1 && r.Boss() == nil && r.sky.isClear() }
