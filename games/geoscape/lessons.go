package geoscape

import (
	"slices"

	"missile-command/games/geoscape/internal/combat"
	"missile-command/games/geoscape/internal/research"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const lessonTicks = 8 * scene.TicksPerSecond

// lesson explains one thing of the war mode, when it first appears.
type lesson struct {
	heading, line string
	hasAppeared   func(w *War) bool
}

func sees(suits func(*Saucer) bool) func(*War) bool {
	return func(w *War) bool {
		return scene.Nearest(&w.scene, mathutil.Vector{}, func(saucer *Saucer) bool { return saucer.detected && suits(saucer) }) != nil
	}
}

func hasCraft(suits func(*Craft) bool) func(*War) bool {
	return func(w *War) bool { return scene.Nearest(&w.scene, mathutil.Vector{}, suits) != nil }
}

func allLessons() []lesson {
	return []lesson{
		{"A FIGHT", "The squares are hull and armour. Click a flying saucer to see the odds.", hasCraft(func(c *Craft) bool { return c.state == fighting })},
		{"A WRECK", "A troop lander salvages it for alien supplies. A bomb leaves none.", sees(func(s *Saucer) bool { return s.state == crashed })},
		{"RESEARCH", "You have supplies for a project. Click Research. A win needs at least four.", func(w *War) bool { return w.conflict.Lab.CanBegin() }},
		{"A SCOUT", "It is fast, and flies to a base. If it gets there, an attack may follow.", sees(func(s *Saucer) bool { return s.class == combat.Scout })},
		{"A DESTROYER", "Its raid does double harm. Interceptors take a risky fight only on your order.", sees(func(s *Saucer) bool { return s.class == combat.Destroyer })},
		{"COVER", "Forest and mountain hide a landed saucer from radar, and slow your troops.", sees(func(s *Saucer) bool { return s.state == landed && s.isHidden() })},
		{"DAMAGE", "A damaged interceptor breaks off or is lost. Repairs take time.", hasCraft(func(c *Craft) bool { return c.damage > 0 })},
		{"ALIEN LAND", "Saucers now start from the striped land, and are hard to find over it.", func(w *War) bool {
			return slices.ContainsFunc(w.nations, func(n Nation) bool { return n.Terraformed() == 1 })
		}},
		{"THE MOTHERSHIP", "Attack it from Research when you are ready. Radars and interceptors help.", func(w *War) bool { return w.knows(research.Orbit) }},
	}
}

// lessons shows each lesson once, and one at a time.
type lessons struct {
	unseen, due []lesson
	ticks       int // for which the first that is due has been shown
}

// join leaves out what is already there, as in a saved war.
func (l *lessons) join(w *War) {
	if w.conflict != nil {
		l.unseen = slices.DeleteFunc(allLessons(), func(next lesson) bool { return next.hasAppeared(w) })
	}
}

func (l *lessons) update(w *War, isShown bool) {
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
