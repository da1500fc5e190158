package war

import "missile-command/play"

// ClassicDays is how long the player must hold out under the classic rules.
const ClassicDays = 30

// Rules are the numbers in which the war mode, at each difficulty, differs from the classic one.
type Rules struct {
	IsWarMode  bool            // there is combat, research, terrain, and a mothership to beat
	Difficulty play.Difficulty // only in the war mode
	Days       int             // that the war can last

	growthPerDay   int // of the saucers that arrive in ten days
	attackStrength int // in percent, for meteorites and the mothership's hull
	victoryPoints  int // times the share of the countries that still stand
}

// ClassicRules returns the rules under which the world must only hold out.
func ClassicRules() Rules { return Rules{Days: ClassicDays, growthPerDay: 5, victoryPoints: 3000} }

// ModeRules returns the rules of the war mode at a difficulty.
func ModeRules(difficulty play.Difficulty) Rules {
	rules := map[play.Difficulty]Rules{
		play.Easy:   {growthPerDay: 3, attackStrength: 75, victoryPoints: 3000},
		play.Normal: {growthPerDay: 5, attackStrength: 100, victoryPoints: 5000},
		play.Hard:   {growthPerDay: 7, attackStrength: 110, victoryPoints: 8000},
	}[difficulty]
	rules.IsWarMode, rules.Difficulty, rules.Days = true, difficulty, 45
	return rules
}

// arrivalGap returns the average ticks from one saucer to the next on a day.
func (r Rules) arrivalGap(day int) int {
	return 10 * DayTicks / (firstArrivals + r.growthPerDay*(day-1))
}
