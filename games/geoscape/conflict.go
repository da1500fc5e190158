package geoscape

import (
	"missile-command/games/geoscape/internal/research"
	"missile-command/games/geoscape/internal/status"
	"missile-command/scene"
)

// rules are the numbers in which the war mode, at each difficulty, differs from the classic one.
type rules struct {
	days           int // that the war can last
	growthPerDay   int // of the saucers that arrive in ten days
	attackStrength int // in percent, for meteorites and the mothership's hull
	victoryPoints  int // times the share of the countries that still stand
}

func classicRules() rules { return rules{days: Days, growthPerDay: 5, victoryPoints: 3000} }

// warRules returns the zero value for a difficulty that there is not.
func warRules(difficulty string) rules {
	const days = 45
	return map[string]rules{
		"easy":   {days: days, growthPerDay: 3, attackStrength: 75, victoryPoints: 3000},
		"normal": {days: days, growthPerDay: 5, attackStrength: 100, victoryPoints: 5000},
		"hard":   {days: days, growthPerDay: 7, attackStrength: 110, victoryPoints: 8000},
	}[difficulty]
}

// conflict is what a war has only in that mode. Its exported fields are saved as they are.
type conflict struct {
	Lab        research.Lab `json:"lab"`
	Defences   int          `json:"defences"`   // battles that have been fought
	Found      int          `json:"found"`      // the base that a scout has found, counted from 1, or 0
	AttackTick int          `json:"attackTick"` // when that base is attacked; if there is none, when one can next be found
	ReturnTick int          `json:"returnTick"` // when the mothership can be attacked again
	Victory    bool         `json:"victory"`

	difficulty string
}

// Declare turns a campaign that has just been made into one of the war mode, which has
// combat, research and an ending. The difficulty is "easy", "normal" or "hard".
func (c *Campaign) Declare(difficulty string) { c.war.declare(difficulty) }

func (w *War) declare(difficulty string) {
	const firstAttackDay = 4
	w.rules = warRules(difficulty)
	w.conflict = &conflict{Lab: research.Lab{Done: []research.Project{}}, AttackTick: firstAttackDay * dayTicks, difficulty: difficulty}
}

// knows reports whether a project is done. Under the classic rules none is.
func (w *War) knows(project research.Project) bool {
	return w.conflict != nil && w.conflict.Lab.Has(project)
}

// ifKnown returns the second value once a project is done, and the first until then.
func ifKnown[T int | float64](w *War, project research.Project, before, after T) T {
	if w.knows(project) {
		return after
	}
	return before
}

func (w *War) workInLab() {
	if w.conflict == nil {
		return
	}
	isDone := w.conflict.Lab.Work(dayTicks)
	if isDone {
		w.announce(status.Researched, w.bases()[0].position)
	}
}

// supply takes in what is left of a saucer. One that is taken whole has twice as much as its wreck.
func (w *War) supply(saucer *Saucer) {
	if w.conflict != nil {
		w.conflict.Lab.Supplies += saucer.supplies()
		w.report(Happening{Kind: status.Supplied, Position: saucer.position})
	}
}

func (s *Saucer) supplies() int {
	const wholeScale = 2
	if s.state == landed {
		return wholeScale * s.class.Saucer().Supplies
	}
	return s.class.Saucer().Supplies
}

// Report is what the screen shows of the war mode, for the autopilot, the effects and the headless line.
// Under the classic rules it is the zero value.
type Report struct {
	Difficulty  string
	Researched  []string       // the projects that are done, by their names in a save
	Defences    int            // the battles that have been fought
	Battle      scene.Drawable // nil unless a base is under attack
	IsFighting  bool           // the player is fighting that battle
	InLab       bool
	CanResearch bool
	CanAttack   bool // the mothership
}

// Report returns how the war stands.
func (c *Campaign) Report() Report {
	war := c.war.conflict
	if war == nil {
		return Report{}
	}
	report := Report{
		Difficulty: war.difficulty, Defences: war.Defences, InLab: c.mode == researching, CanResearch: war.Lab.CanBegin(), CanAttack: c.war.finalObstacle() == "",
	}
	for _, project := range war.Lab.Done {
		report.Researched = append(report.Researched, string(project))
	}
	if c.attack != nil {
		report.Battle, report.IsFighting = c.attack.battle, c.attack.phase == defending
	}
	return report
}
