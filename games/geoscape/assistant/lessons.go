package assistant

import (
	"slices"

	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/war/combat"
	"missile-command/games/geoscape/war/research"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const lessonTicks = 8 * scene.TicksPerSecond

// condition is something that is true of a war, or is not.
type condition func(w *war.War) bool

// lesson explains one thing of the war mode.
type lesson struct {
	number        int // a save holds it
	heading, line string
	isDue         condition // the thing is there to be seen
	isTrue        condition // the line is true of this war now
}

func always(*war.War) bool { return true }

func sees(suits func(*war.Saucer) bool) condition {
	return func(w *war.War) bool {
		isSeen := func(saucer *war.Saucer) bool { return saucer.Detected && suits(saucer) }
		return war.Nearest(w.Units, mathutil.Vector{}, isSeen) != nil
	}
}

func hasCraft(suits func(*war.Craft) bool) condition {
	return func(w *war.War) bool { return war.Nearest(w.Units, mathutil.Vector{}, suits) != nil }
}

func hasAlienLand(w *war.War) bool {
	return slices.ContainsFunc(w.Nations.List, func(nation war.Nation) bool { return nation.Terraformed() == 1 })
}

func seesCover(w *war.War) bool {
	return sees(func(saucer *war.Saucer) bool { return saucer.State == war.Landed && w.Ground.Hides(saucer) })(w)
}

func coverMatters(w *war.War) bool { return !w.Lab.Has(research.Sensors) && !w.Lab.Has(research.Hover) }

func canResearch(w *war.War) bool { return w.Lab.CanBegin() }

func canAttackMothership(w *war.War) bool { return w.Attacks.FinalObstacle() == "" }

func allLessons() []lesson {
	return []lesson{
		{1, "FIGHTS", "Squares show hull and armour. Click a flying saucer to see the odds.",
			hasCraft(func(craft *war.Craft) bool { return craft.State == war.Fighting }), always},
		{2, "WRECKS", "A troop lander salvages a wreck for alien supplies. A bomb leaves none.",
			sees(func(saucer *war.Saucer) bool { return saucer.State == war.Crashed }), always},
		{3, "RESEARCH", "You have supplies for a project. Click Research. A win needs at least four projects.",
			canResearch, canResearch},
		{4, "SCOUTS", "A scout is fast, and flies to a base. If it gets there, an attack may follow.",
			sees(func(saucer *war.Saucer) bool { return saucer.Class == combat.Scout }), always},
		{5, "DESTROYERS", "Their raids do double harm. Interceptors take a risky fight only on your order.",
			sees(func(saucer *war.Saucer) bool { return saucer.Class == combat.Destroyer }), always},
		{6, "COVER", "Forest and mountain hide a landed saucer from radar, and slow your troops.",
			seesCover, coverMatters},
		{7, "DAMAGE", "An interceptor that is hit too often breaks off or is lost. Repairs take time.",
			hasCraft(func(craft *war.Craft) bool { return craft.Damage > 0 }), always},
		{8, "ALIEN LAND", "Saucers can now start from the striped land too.", hasAlienLand, always},
		{9, "THE MOTHERSHIP", "Attack it from Research when you are ready. Radars and interceptors help.",
			canAttackMothership, canAttackMothership},
	}
}

// lessons gives each lesson once in a war, one at a time, and begins it only while its thing is there.
type lessons struct {
	untaught []lesson
	current  *lesson // or nil
	ticks    int     // for which it has been shown
}

// join leaves out what the player has had. A war that is some days old and has no note of a common
// lesson was played without the guide, or was saved by a release that kept no notes. It gets only the
// rare lessons that are still to come.
func (l *lessons) join(w *war.War) {
	const daysToFirstLesson, firstRareLesson = 3, 8
	if !w.Rules.IsWarMode {
		return
	}
	isCommon := func(number int) bool { return number < firstRareLesson }
	lacksNotes := !slices.ContainsFunc(w.Lessons, isCommon) && w.Clock.Day() > daysToFirstLesson
	l.untaught = slices.DeleteFunc(allLessons(), func(next lesson) bool {
		return slices.Contains(w.Lessons, next.number) || lacksNotes && (isCommon(next.number) || next.isDue(w))
	})
}

func (l *lessons) showing(w *war.War) bool { return l.current != nil && l.current.isTrue(w) }

// update ends a lesson that has had its time, or is no longer true.
func (l *lessons) update(w *war.War, hasBanner bool) {
	if hasBanner {
		l.ticks++
	}
	if l.ticks >= lessonTicks || !l.showing(w) {
		l.current = nil
	}
}

// next begins a lesson if one is due, and returns the command that notes it in the save.
func (l *lessons) next(w *war.War) (scene.Event, bool) {
	index := slices.IndexFunc(l.untaught, func(next lesson) bool { return next.isDue(w) && next.isTrue(w) })
	if l.current != nil || index < 0 {
		return scene.Event{}, false
	}
	l.current, l.ticks = new(l.untaught[index]), 0
	l.untaught = slices.Delete(l.untaught, index, index+1)
	note := command(screen.LessonKey)
	note.Position.X = float64(l.current.number)
	return note, true
}

func (l *lessons) draw(target scene.RenderTarget) {
	drawBanner(target, "NEW: "+l.current.heading, l.current.line, art.Good, false)
}
