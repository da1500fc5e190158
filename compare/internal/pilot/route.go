package pilot

import (
	"math"
	"slices"

	"missile-command/compare/internal/recording"
)

// In seconds of the game's time.
const (
	settling     = 0.8 // for a new screen, which may ignore input at first
	longestIntro = 8   // for a title or a countdown that passes by itself
	blinking     = 1.5 // by then a screen has shown all its texts
)

// route is the way from the start of the program into a game.
type route []leg

// leg is one screen on the way, and what is done there.
type leg struct {
	marks   recording.Marks
	action  Action
	choices []Action
}

func (t route) way() (way Way) {
	for _, next := range t {
		way = append(way, next.action)
	}
	return way
}

// arrive waits until a leg's screen takes input.
func (l leg) arrive(r *run) {
	r.waitFor(longestIntro, func() bool { return len(l.marks) == 0 || r.screen().Has(l.marks) })
	r.wait(settling)
	r.giveName()
}

func (t route) take(r *run) {
	for _, next := range t {
		next.arrive(r)
		r.do(next.action)
	}
}

// follow takes the route from one of its screens on, and begins to record the game. It returns false if none began.
func (t route) follow(r *run, from int) bool {
	r.recordOutsideGame()
	t[from:].take(r)
	hasLeft := r.waitFor(longestIntro, func() bool { return r.guide.MenuOn(r.screen()) < 0 })
	r.record()
	return hasLeft && r.Running()
}

// lastScreens returns those of the last so many seconds.
func (r *run) lastScreens(seconds float64) []recording.Screen {
	return r.seen.Between(r.now()-seconds, math.Inf(1))
}

// destination is what was found at the end of a route.
type destination struct {
	route
	seen    *recording.Recording
	guide   recording.Guide
	marks   recording.Marks // of the screen that it came to rest at
	choices []Action
	falls   bool // meteorites do, which they may also do behind a menu
	fires   bool // a click does
	button  int32
	goesOn  bool // the program is still running
	stopped bool
}

// findRoute looks for a screen where meteorites fall and a click fires. Failing that, it takes one where they fall.
func (p *pilot) findRoute() bool {
	best := p.search(false)
	if isGame := best.fires && best.falls; !isGame && !best.stopped {
		if untraced := p.search(true); untraced.rank() > best.rank() {
			best = untraced
		}
	}
	if best.rank() == 0 {
		return false
	}
	p.adopt(best)
	return true
}

func (d destination) rank() (rank int) {
	if d.falls {
		rank++
	}
	if d.fires {
		rank += 2
	}
	return rank
}

// search tries the likeliest choices first, each in a new run, and goes on from each new screen that it finds.
func (p *pilot) search(suspectsAll bool) (best destination) {
	const mostTries, mostScreens, likelyChoices = 80, 4, 5
	queue := []route{p.usersRoute()}
	var known []recording.Marks
	for tries := 0; len(queue) > 0 && tries < mostTries; tries++ {
		found := p.visit(queue[0], suspectsAll)
		queue = queue[1:]
		if found.rank() > best.rank() || found.stopped && best.rank() == 0 {
			best = found
		}
		if found.fires || found.stopped || p.Start != nil || p.ctx.Err() != nil {
			break
		}
		if !found.goesOn || len(found.route) == mostScreens || slices.ContainsFunc(known, found.marks.Resemble) {
			continue
		}
		known = append(known, found.marks)
		likely := min(len(found.choices), likelyChoices)
		queue = slices.Concat(found.extended(found.choices[:likely]), queue, found.extended(found.choices[likely:]))
	}
	return best
}

// extended returns one longer route for each choice.
func (d destination) extended(actions []Action) (routes []route) {
	for _, action := range actions {
		routes = append(routes, append(slices.Clone(d.route), leg{d.marks, action, d.choices}))
	}
	return routes
}

// usersRoute takes the way that -start names, and notes its screens.
func (p *pilot) usersRoute() (noted route) {
	if p.Start == nil {
		return nil
	}
	p.experiment("looking for the way into a game", p.withSeed(1), func(r *run) {
		for _, action := range p.Start {
			r.wait(blinking)
			if r.Running() {
				screens := r.lastScreens(blinking)
				offered := choices(screens, p.Inputs, startWords)
				noted = append(noted, leg{recording.MarksOf(screens...), action, offered})
				r.giveName()
				r.do(action)
			}
		}
	})
	return noted
}

// visit takes a route in a new run, and sees where it leads.
func (p *pilot) visit(tried route, suspectsAll bool) (found destination) {
	found.route = tried
	ending := p.experiment("looking for the way into a game", p.withSeed(1), func(r *run) {
		if p.trials.Opening == nil {
			p.trials.Opening = r.seen
		}
		p.takeFrameLimit(r)
		tried.take(r)
		r.wait(recording.LongestReaction)
		if len(tried) > 0 {
			r.recordOutsideGame()
		}
		r.awaitAttack()
		r.wait(blinking)
		found.goesOn = r.Running() && r.screen().Time > 0
		if found.goesOn {
			found.explore(r, suspectsAll)
		}
		p.takeFrameLimit(r)
	})
	found.stopped = wasStopped(ending)
	p.trials.SawMenu = p.trials.SawMenu || found.rank() == 0 && found.goesOn && len(found.seen.Last().Texts) > 0
	return found
}

func (p *pilot) takeFrameLimit(r *run) {
	const slowest, fastest = 30, 1000
	if limit := r.FrameLimit(); limit > 0 {
		r.rate = min(max(limit, slowest), fastest)
		p.trials.Rate, p.trials.HasFrameLimit = r.rate, true
	}
}

// explore notes what a screen offers, and whether it is a game.
func (d *destination) explore(r *run, suspectsAll bool) {
	screens := r.lastScreens(blinking)
	d.marks = recording.MarksOf(screens...)
	if r.Frame.WantsLine {
		screens = r.seen.Screens
	}
	d.choices, d.seen, d.guide = choices(screens, r.inputs, startWords), r.seen, r.guide
	for _, d.button = range []int32{leftButton, leftButton, rightButton} {
		before := recording.MarksOf(r.screen())
		r.clickWith(d.button, r.screen().Share(0.15, 0.3))
		hasLeft := len(before) > 0 && 2*len(before.Without(recording.MarksOf(r.screen()))) > len(before)
		r.wait(blinking)
		hasExited := !r.Running() && !r.HasCrashed()
		if hasLeft && !d.wasPlay(r) || hasExited {
			return
		}
		if suspectsAll {
			d.guide.Sources = projectileSources(r.seen, r.guide)
			d.seen = r.seen.Reread(d.guide.ForMotion())
		}
		d.falls = slices.ContainsFunc(d.seen.Tracks(recording.Meteorite), isFalling)
		d.fires = slices.ContainsFunc(d.seen.Shots(), func(shot recording.Shot) bool { return shot.Missiles != nil })
		if d.fires || !d.falls && len(r.screen().Towers()) == 0 {
			break
		}
	}
	d.fires = d.fires && (d.falls || !suspectsAll || len(r.screen().Towers()) > 0)
}

// wasPlay tells a banner that happened to vanish at the click from a menu that any click leaves.
func (d *destination) wasPlay(r *run) bool {
	clicked := r.seen.Inputs[len(r.seen.Inputs)-1].Time
	return slices.ContainsFunc(r.seen.Flying(recording.Meteorite), func(track *recording.Track) bool {
		return track.First().Time < clicked
	})
}

func isFalling(track *recording.Track) bool { return track.Last().At.Y > track.First().At.Y }

// adopt makes a route the one that all experiments take.
func (p *pilot) adopt(found destination) {
	guide := found.guide
	guide.Play = recording.MarksOf(found.seen.Play()...)
	if over := slices.IndexFunc(found.seen.Screens, saysGameOver); over > 0 { // a game that is lost in seconds
		guide.Play = recording.MarksOf(found.seen.Screens[:over]...)
	}
	for _, next := range found.route {
		guide.Menus = append(guide.Menus, next.marks.Without(guide.Play))
	}
	// The user's way may go on after the game has begun. Each menu keeps the number of its step.
	for p.Start != nil && len(guide.Menus) > 0 && len(guide.Menus[len(guide.Menus)-1]) == 0 {
		guide.Menus = guide.Menus[:len(guide.Menus)-1]
	}
	way := found.way()
	p.route, p.trials.Guide, p.trials.WayIn = found.route, guide, way.String()
	p.trials.RightButton = found.fires && found.button == rightButton
}

func saysGameOver(screen recording.Screen) bool {
	_, says := screen.GameOver()
	return says
}
