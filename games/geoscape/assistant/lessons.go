package assistant

import (
	"slices"

	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/war/combat"
	"missile-command/games/geoscape/war/research"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const lessonTicks = 8 * scene.TicksPerSecond

// lesson explains one thing of the war mode, when it first appears.
type lesson struct {
	heading, line string
	hasAppeared   func(w *war.War) bool
}

func sees(suits func(*war.Saucer) bool) func(*war.War) bool {
	return func(w *war.War) bool {
		isSeen := func(saucer *war.Saucer) bool { return saucer.Detected && suits(saucer) }
		return war.Nearest(w.Units, mathutil.Vector{}, isSeen) != nil
	}
}

func hasCraft(suits func(*war.Craft) bool) func(*war.War) bool {
	return func(w *war.War) bool { return war.Nearest(w.Units, mathutil.Vector{}, suits) != nil }
}

func hasAlienLand(w *war.War) bool {
	return slices.ContainsFunc(w.Nations.List, func(nation war.Nation) bool { return nation.Terraformed() == 1 })
}

func seesCover(w *war.War) bool {
	return sees(func(saucer *war.Saucer) bool { return saucer.State == war.Landed && w.Ground.Hides(saucer) })(w)
}

func allLessons() []lesson {
	return []lesson{
		{"A FIGHT", "The squares are hull and armour. Click a flying saucer to see the odds.",
			hasCraft(func(craft *war.Craft) bool { return craft.State == war.Fighting })},
		{"A WRECK", "A troop lander salvages it for alien supplies. A bomb leaves none.",
			sees(func(saucer *war.Saucer) bool { return saucer.State == war.Crashed })},
		{"RESEARCH", "You have supplies for a project. Click Research. A win needs at least four.",
			func(w *war.War) bool { return w.Lab.CanBegin() }},
		{"A SCOUT", "It is fast, and flies to a base. If it gets there, an attack may follow.",
			sees(func(saucer *war.Saucer) bool { return saucer.Class == combat.Scout })},
		{"A DESTROYER", "Its raid does double harm. Interceptors take a risky fight only on your order.",
			sees(func(saucer *war.Saucer) bool { return saucer.Class == combat.Destroyer })},
		{"COVER", "Forest and mountain hide a landed saucer from radar, and slow your troops.", seesCover},
		{"DAMAGE", "A damaged interceptor breaks off or is lost. Repairs take time.",
			hasCraft(func(craft *war.Craft) bool { return craft.Damage > 0 })},
		{"ALIEN LAND", "Saucers now start from the striped land, and are hard to find over it.", hasAlienLand},
		{"THE MOTHERSHIP", "Attack it from Research when you are ready. Radars and interceptors help.",
			func(w *war.War) bool { return w.Lab.Has(research.Orbit) }},
	}
}

// lessons shows each lesson once, and one at a time.
type lessons struct {
	unseen, due []lesson
	ticks       int // for which the first that is due has been shown
}

// join leaves out what is already there, as in a saved war.
func (l *lessons) join(w *war.War) {
	if w.Rules.IsWarMode {
		l.unseen = slices.DeleteFunc(allLessons(), func(next lesson) bool { return next.hasAppeared(w) })
	}
}

func (l *lessons) update(w *war.War, isShown bool) {
	if index := slices.IndexFunc(l.unseen, func(next lesson) bool { return next.hasAppeared(w) }); index >= 0 {
		l.due, l.unseen = append(l.due, l.unseen[index]), slices.Delete(l.unseen, index, index+1)
	}
	if isShown {
		l.ticks++
	}
	if l.ticks >= lessonTicks {
		l.due, l.ticks = l.due[1:], 0
	}
}

func (l *lessons) draw(target scene.RenderTarget) {
	drawBanner(target, "NEW: "+l.due[0].heading, l.due[0].line, art.Good)
}
