package rules

import (
	"cmp"
	"encoding/json"
	"slices"

	"missile-command/scene"
)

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
	Upgrades   []Upgrade   `json:"upgrades"` // in the order they were chosen
}

func newRun(seed uint64, difficulty Difficulty) Run {
	city := slices.Repeat([]Condition{Lit}, len(Districts))
	return Run{Seed: seed, Difficulty: difficulty, Multiplier: 1, City: city, Upgrades: []Upgrade{}}
}

// snapshot returns a copy that shares nothing with r.
func (r *Run) snapshot() Run {
	copied := *r
	copied.City, copied.Upgrades = slices.Clone(r.City), slices.Clone(r.Upgrades)
	return copied
}

// Won reports whether the last boss has been beaten.
func (r *Run) Won() bool { return r.Nights >= LastNight }

// Has reports whether the player has all of the upgrades.
func (r *Run) Has(wanted ...Upgrade) bool {
	return !slices.ContainsFunc(wanted, func(upgrade Upgrade) bool { return !slices.Contains(r.Upgrades, upgrade) })
}

// upgradesEarned is one for each night, for as long as there are any.
func (r *Run) upgradesEarned() int { return min(r.Nights, len(Cards)) }

// earn adds points, multiplied, to the score, and returns what was added.
func (r *Run) earn(points int) int {
	points *= r.Multiplier * levels[r.Difficulty].points
	r.Score += points
	return points
}

// Save returns the siege as JSON for [Resume]. A night that is under way is
// saved as it began.
func (b *Battle) Save() ([]byte, error) { return json.Marshal(b.checkpoint) }

// Revision grows whenever there is something new to save.
func (b *Battle) Revision() int {
	revision := b.checkpoint.Nights + len(b.checkpoint.Upgrades)
	if b.checkpoint.Endless {
		revision++
	}
	return revision
}

// Resume returns the siege that was saved, or says why none can have written data.
func Resume(data []byte, listener Listener) (*Battle, error) {
	var run Run
	if err := json.Unmarshal(data, &run); err != nil {
		return nil, err
	}
	if err := cmp.Or(checkFields(data), run.check()); err != nil {
		return nil, err
	}
	b := &Battle{Run: run, checkpoint: run.snapshot(), listener: listener, cursor: scene.Canvas().Center()}
	b.setUp(max(run.Nights, 1))
	b.beginDay()
	return b, nil
}
