// Package pilot plays a game as a tester would. It finds the way in, makes the
// experiments, and records what it sees. It judges nothing.
package pilot

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/rescue"
)

// Plan says what to play.
type Plan struct {
	Program *machine.Program
	Setup   machine.Setup
	Kinds   map[string]recording.Kind // of the objects of each class
	Inputs  Inputs
	Start   Way // the user's own way into a game, or nil
}

// Inputs is what the game's code listens for.
type Inputs struct {
	Keys      []Key
	Letters   []rune // that it compares typed text with
	ReadsText bool
}

// pilot is what the experiments share. Those that run side by side each write their own fields.
type pilot struct {
	Plan
	ctx     context.Context
	trials  *recording.Trials
	route   route
	gunnery gunnery
	finale  finale
	err     error

	mutex   sync.Mutex
	endings []seededEnding
}

// seededEnding is the ending of a run, with the seed that tells it from the experiment's other runs.
type seededEnding struct {
	recording.Ending
	seed int
}

const usualRate = 60

// Play makes every experiment that the game allows. The same game gives the same trials each time.
func Play(ctx context.Context, plan Plan) (*recording.Trials, error) {
	p := &pilot{Plan: plan, ctx: ctx, trials: &recording.Trials{Rate: usualRate}}
	p.trials.Guide.Kinds = plan.Kinds
	p.trials.Entered = p.findRoute()
	if p.trials.Entered {
		p.together(p.watchAtBestRate)
		p.together(p.singleShots, p.volleys, p.watchAgain, p.findExit)
		p.together(p.retryOvershoots)
		p.gunnery = learnGunnery(p.trials)
		others := []func(){p.huntPairs, p.landLate, p.wildClicks, p.paces, p.resized}
		p.together(slices.Concat([]func(){p.wholeGames}, p.hunts(), others)...)
		p.trials.Hunts = slices.DeleteFunc(p.trials.Hunts, func(seen *recording.Recording) bool { return seen == nil })
	}
	slices.SortStableFunc(p.endings, func(a, b seededEnding) int {
		return cmp.Or(cmp.Compare(a.seed, b.seed), cmp.Compare(a.During, b.During))
	})
	for _, ending := range p.endings {
		p.trials.Endings = append(p.trials.Endings, ending.Ending)
	}
	return p.trials, cmp.Or(context.Cause(ctx), p.err)
}

// together makes experiments side by side, unless an earlier run had to be stopped: each would cost the same wait.
func (p *pilot) together(experiments ...func()) {
	const mostAtOnce = 4 // each may take all the memory that a game is allowed
	hadToStop := func(ending seededEnding) bool { return wasStopped(ending.Ending.Ending) }
	if p.err != nil || slices.ContainsFunc(p.endings, hadToStop) {
		return
	}
	var group errgroup.Group
	group.SetLimit(min(runtime.NumCPU(), mostAtOnce))
	for _, experiment := range experiments {
		group.Go(rescue.Wrap(func() error { experiment(); return nil }))
	}
	p.err = errors.Join(p.err, group.Wait())
}

func wasStopped(ending machine.Ending) bool { return ending.Stopped != nil || ending.Lacks != "" }

// experiment starts the program, hands it to play, and then closes its window.
func (p *pilot) experiment(name string, setup machine.Setup, play func(*run)) machine.Ending {
	r := p.newRun(setup)
	defer r.End()
	play(r)
	ending := recording.Ending{During: name, Last: r.seen, IsAltered: r.isAltered}
	r.closeWindow()
	ending.Ending = r.End()
	if !ending.Returned && r.seen.Last().Time > ending.Last.Last().Time && ending.Crashes != nil {
		ending.Last = r.seen
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.endings = append(p.endings, seededEnding{ending, setup.Seed})
	return ending.Ending
}

func (p *pilot) withSeed(seed int) machine.Setup {
	return machine.Setup{Disk: p.Setup.Disk, Folder: p.Setup.Folder, Seed: seed}
}

// inGame is an experiment that begins with a game. It returns the recording, or nil if
// no game began, and whether it is worth starting the program again.
func (p *pilot) inGame(name string, seed int, play func(*run)) (seen *recording.Recording, goOn bool) {
	ending := p.experiment(name, p.withSeed(seed), func(r *run) {
		if p.route.follow(r, 0) {
			play(r)
			seen = r.seen
		}
	})
	return seen, seen != nil && !wasStopped(ending)
}

// keep adds the recording of an experiment to a list.
func keep(list *[]*recording.Recording, seen *recording.Recording) {
	if seen != nil {
		*list = append(*list, seen)
	}
}
