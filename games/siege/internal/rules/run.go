package rules

import "slices"

// Difficulty is how hard a siege is, by the name that a save gives it.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Normal Difficulty = "normal"
	Hard   Difficulty = "hard"
)

// level is what a difficulty changes. Each is a factor.
type level struct {
	pressure, speed float64 // how many enemies come, and how fast
	points          int
}

var levels = map[Difficulty]level{
	Easy:   {pressure: 0.85, speed: 0.88, points: 1},
	Normal: {pressure: 1, speed: 1, points: 2},
	Hard:   {pressure: 1.1, speed: 1.08, points: 3},
}

// Run is all that lasts from one night to the next, and so all that is saved.
type Run struct {
	Seed       uint64      `json:"seed"`
	Difficulty Difficulty  `json:"difficulty"`
	Nights     int         `json:"nights"` // how many have been survived
	Endless    bool        `json:"endless"`
	Score      int         `json:"score"`
	Multiplier int         `json:"multiplier"`
	Kills      int         `json:"kills"`
	BestChain  int         `json:"bestChain"`
	City       []Condition `json:"city"`
	Upgrades   []Upgrade   `json:"upgrades"`           // in the order they were chosen, once for each level
	Campaign   *Campaign   `json:"campaign,omitempty"` // nil under the classic rules
}

func newRun(seed uint64, difficulty Difficulty) *Run {
	city := slices.Repeat([]Condition{Lit}, len(Districts))
	return &Run{Seed: seed, Difficulty: difficulty, Multiplier: 1, City: city, Upgrades: []Upgrade{}}
}

// snapshot returns a copy that shares nothing with r.
func (r *Run) snapshot() Run {
	copied := *r
	copied.City, copied.Upgrades = slices.Clone(r.City), slices.Clone(r.Upgrades)
	if r.Campaign != nil {
		campaign := *r.Campaign
		campaign.Route, campaign.Medals = slices.Clone(campaign.Route), slices.Clone(campaign.Medals)
		copied.Campaign = &campaign
	}
	return copied
}

// Won reports whether the last boss has been beaten.
func (r *Run) Won() bool { return r.Nights >= LastNight }

// earn adds points, multiplied, to the score, and returns what was added.
func (r *Run) earn(points int) int {
	const challengesToDouble = 5
	points *= r.Multiplier * levels[r.Difficulty].points
	points += points * r.Challenge() / challengesToDouble
	r.Score += points
	return points
}

// holdNight counts a night as survived, and returns the points that its dawn has earned.
func (r *Run) holdNight(reward Reward) int {
	const pointsPerDistrict = 100
	r.Nights++
	bonus := pointsPerDistrict * r.Standing()
	if reward == Bounty {
		bonus *= bountyScale
	}
	return r.earn(bonus)
}
