package war

import (
	"math/rand/v2"

	"missile-command/mathutil"
)

// dice is the war's one source of chance. Replays depend on the order in which numbers are drawn from it.
type dice struct {
	*rand.Rand
	source *rand.PCG // kept so that its state can be saved
}

func newDice(seed uint64) *dice {
	source := rand.NewPCG(seed, 1)
	return &dice{Rand: rand.New(source), source: source}
}

// chance reports true the given number of times in a hundred.
func (d *dice) chance(percent int) bool { return d.IntN(100) < percent }

func (d *dice) placeIn(area mathutil.Rect) mathutil.Vector {
	return mathutil.Vector{X: area.X + float64(d.IntN(int(area.Width))), Y: area.Y + float64(d.IntN(int(area.Height)))}
}
