// Package pilot plays a game as a tester would. It finds the way in, runs the
// experiments, and records what it sees. It judges nothing.
package pilot

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"missile-command/compare/internal/disk"
	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/play/frames"
	"missile-command/compare/internal/rescue"
)

// Plan says what to play.
type Plan struct {
	Program *machine.Program
	Setup   machine.Setup
	Kinds   map[string]frames.Kind // of the objects of each class
	Keys    []Key                  // that its code tests
	Start   Way                    // the user's own way into a game, or nil
}

// pilot is what the experiments share. Each of them writes its own fields of trials.
type pilot struct {
	Plan
	ctx          context.Context
	trials       *frames.Trials
	route        route
	missileSpeed float64

	mutex sync.Mutex // for err, and for the endings and pictures of trials
	err   error
}

const usualRate = 60

// Play runs every experiment that the game allows. The same game gives the same trials each time.
func Play(ctx context.Context, plan Plan) (*frames.Trials, error) {
	p := &pilot{Plan: plan, ctx: ctx, trials: &frames.Trials{Rate: usualRate, Pictures: map[string][]byte{}}}
	if p.open() && p.findRouteAndRate() {
		p.trials.Entered, p.trials.WayIn, p.trials.Menus = true, p.route.way.String(), p.route.menus
		p.together(p.singleShots, p.burst, p.resized, p.wild, p.paces)
		p.together(p.longExperiments()...)
	}
	slices.SortStableFunc(p.trials.Endings, func(a, b frames.Ending) int { return cmp.Compare(a.During, b.During) })
	return p.trials, cmp.Or(context.Cause(ctx), p.err)
}

func (p *pilot) together(experiments ...func()) {
	if slices.ContainsFunc(p.trials.Endings, func(ending frames.Ending) bool { return ending.Stopped != nil }) {
		return // each run would cost the same wait
	}
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for _, experiment := range experiments {
		group.Go(rescue.Wrap(func() error { experiment(); return nil }))
	}
	err := group.Wait()
	p.err = errors.Join(p.err, err)
}

// longExperiments returns those that can be made, the longest first.
func (p *pilot) longExperiments() (experiments []func()) {
	_, ends := p.trials.Watch.End()
	if ends {
		experiments = append(experiments, p.repeatsAndScores)
	}
	if p.missileSpeed > 0 && len(frames.Follow(p.trials.Watch.Frames).Tracks(frames.Meteorite)) > 0 {
		experiments = append(experiments, p.hunts)
	}
	if len(p.route.menus) > 0 {
		experiments = append(experiments, p.findExit)
	}
	return experiments
}

// experiment starts the program on a disk, or on a new one if that is nil, and hands it to play.
func (p *pilot) experiment(name string, seed int, files *disk.Disk, play func(*run)) frames.Ending {
	setup := machine.Setup{Disk: cmp.Or(files, p.Setup.Disk), Folder: p.Setup.Folder, Seed: seed}
	r := &run{Session: p.Program.Start(p.ctx, setup), kinds: p.Kinds, rate: p.trials.Rate}
	defer r.End()
	r.record()
	play(r)
	ending := frames.Ending{During: name, Ending: r.End()}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.trials.Endings = append(p.trials.Endings, ending)
	return ending
}

// inGame is an experiment that begins at the first frame of a game.
func (p *pilot) inGame(name string, seed int, play func(*run)) {
	p.experiment(name, seed, nil, func(r *run) {
		if p.route.follow(r, 0) {
			play(r)
		}
	})
}

// photograph keeps a picture of the run's next frame, unless there is one of that name.
func (p *pilot) photograph(r *run, name string) {
	picture := r.picture()
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if picture != nil && p.trials.Pictures[name] == nil {
		p.trials.Pictures[name] = picture
	}
}

// open looks at the first screen, and returns whether there is one with a chance of a game behind it.
func (p *pilot) open() bool {
	p.experiment("starting", 1, nil, func(r *run) {
		if r.FrameLimit() > 0 {
			r.rate = min(max(r.FrameLimit(), stepsPerSecond), slices.Max(frames.PaceRates()))
		}
		r.wait(settling)
		p.photograph(r, frames.PictureOfOpening)
		p.trials.Opening, p.trials.Rate, p.trials.HasFrameLimit = r.Frame, r.rate, r.FrameLimit() > 0
		r.closeWindow()
	})
	hasTower := slices.Contains(slices.Collect(maps.Values(p.Kinds)), frames.Tower)
	return p.trials.Opening.Time > 0 && hasTower
}

// findRouteAndRate watches a game. One with no frame limit may need the thousands of frames
// a second that its author's computer draws, and is then played at such a rate.
func (p *pilot) findRouteAndRate() bool {
	if !p.findRoute() {
		return false
	}
	p.trials.Watch = p.watch()
	for _, rate := range []int{1000, 4000} {
		if _, ends := p.trials.Watch.End(); ends || p.trials.HasFrameLimit || landings(p.trials.Watch) >= frames.Lives {
			break
		}
		before := p.trials.Rate
		p.trials.Rate = rate
		if watch := p.watch(); landings(watch) > landings(p.trials.Watch) {
			p.trials.Watch = watch
		} else {
			p.trials.Rate = before
		}
	}
	return true
}

func landings(watch frames.Recording) int { return len(watch.Flights().Landings) }
