package siege

import "math/rand/v2"

// environment is what all the parts and objects of one night share. It leads to no part, and
// not to the battle: whatever needs a part is given that part.
type environment struct {
	run      *Run
	night    Night
	sky      sky
	clock    clock
	random   *rand.Rand
	listener Listener // may be nil
}

// newEnvironment returns an empty sky. Each night has its own random numbers, so a resumed
// night is the same as one that was played up to.
func newEnvironment(run *Run, number int, listener Listener) *environment {
	return &environment{
		run:      run,
		night:    run.nightAt(number),
		sky:      sky{run: run},
		random:   rand.New(rand.NewPCG(run.Seed, uint64(number))),
		listener: listener,
	}
}

func (e *environment) report(happening Happening) {
	if e.listener != nil {
		e.listener(happening)
	}
}

func (e *environment) between(low, high float64) float64 { return low + (high-low)*e.random.Float64() }

func pick[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }
