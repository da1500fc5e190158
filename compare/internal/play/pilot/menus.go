package pilot

import (
	"regexp"
	"slices"

	"missile-command/compare/internal/play/frames"
)

// In seconds of the game's time.
const (
	settling      = 1 // for a new screen, which may ignore input at first
	longestIntro  = 5 // for a title or a countdown that passes by itself
	longestFinale = 8 // for a Game Over that does
)

var (
	backWords = regexp.MustCompile(`(?i)men[uy]|back|continue|return|tillbaka|fortsätt|\bok\b`)
	nameWords = regexp.MustCompile(`(?i)\b(name|namn|initials)\b`)
)

// route is the way from the start of the program into a game.
type route struct {
	way   Way
	menus []frames.Frame // the screen on which each action is taken
	keys  []Key          // that the code tests
}

// follow takes the route from one of its screens on. It stops at the game's first frame.
func (t route) follow(r *run, from int) bool {
	for index, action := range t.way[from:] {
		if index < len(t.menus)-from {
			r.waitFor(longestIntro, func() bool { return r.Frame.Resembles(t.menus[from+index]) })
		}
		r.wait(settling)
		r.giveName()
		r.do(action)
	}
	defer r.record()
	return r.waitFor(longestIntro, r.isPlaying)
}

// survey takes a way whose screens are not known, and returns them. An action inside the game has none.
func survey(r *run, way Way) (menus []frames.Frame) {
	for _, action := range way {
		r.wait(settling)
		menus = append(menus, r.Frame)
		r.giveName()
		r.do(action)
	}
	r.waitFor(longestIntro, r.isPlaying)
	r.record()
	if inGame := slices.IndexFunc(menus, r.Frame.Resembles); inGame >= 0 {
		return menus[:inGame]
	}
	return menus
}

// giveName types a name if the screen asks for one.
func (r *run) giveName() bool {
	asks := r.Frame.Says(nameWords)
	if asks {
		r.do(pressing("a", "n", "n"))
	}
	return asks
}

// isAlive reports whether a meteorite comes, or a click fires. Towers alone may be the picture behind a menu.
func (r *run) isAlive() bool {
	return r.isPlaying() && (r.awaitAttack() || r.shoot(r.at(0.1, 0.2)))
}

// findRoute tries the likeliest actions first, each in a new run, and goes on from each new screen that it finds.
func (p *pilot) findRoute() bool {
	const mostTries, mostScreens = 24, 3
	queue := []route{{way: p.Start, keys: p.Keys}}
	var seen []frames.Frame
	for tries := 0; len(queue) > 0 && tries < mostTries; tries++ {
		tried, alive, screen := queue[0], false, frames.Frame{}
		ending := p.experiment("looking for the way into a game", 1, nil, func(r *run) {
			if p.Start != nil {
				tried.menus = survey(r, p.Start)
			} else {
				tried.follow(r, 0)
			}
			screen = r.Frame
			if !r.Running() {
				screen = frames.Frame{}
			}
			alive = r.isAlive()
		})
		queue = queue[1:]
		if alive || ending.Stopped != nil || p.Start != nil {
			p.route = tried
			return alive
		}
		if screen.Time == 0 || len(tried.way) == mostScreens || slices.ContainsFunc(seen, screen.Resembles) {
			continue
		}
		seen = append(seen, screen)
		likely := distinct(offered(screen, frames.StartWords), []Action{pressing("Enter"), pressing("Space"), {point: screen.Size.Scale(0.5)}})
		all := distinct(likely, guesses(screen, p.Keys))
		queue = slices.Concat(tried.extended(screen, likely), queue, tried.extended(screen, all[len(likely):]))
	}
	return false
}

// extended returns one longer route for each action on a screen.
func (t route) extended(screen frames.Frame, actions []Action) (routes []route) {
	for _, action := range actions {
		routes = append(routes, route{append(slices.Clone(t.way), action), append(slices.Clone(t.menus), screen), t.keys})
	}
	return routes
}

// menuIndex returns which of the route's screens a frame shows, or -1.
func (t route) menuIndex(frame frames.Frame) int { return slices.IndexFunc(t.menus, frame.Resembles) }

// leave goes from the end of a game to the menu if it can. It leaves out the actions in avoid.
func (t route) leave(r *run, avoid []string) (outcome frames.Outcome, by string) {
	const mostActions = 25
	hasLeft := func() bool { return !r.Running() || t.menuIndex(r.Frame) >= 0 || r.isPlaying() }
	r.waitFor(longestFinale, hasLeft)
	if !hasLeft() && r.giveName() {
		r.do(pressing("Enter"))
		r.waitFor(longestFinale, hasLeft)
	}
	var tried []string
	for screen := r.Frame; !hasLeft() && len(tried) < mostActions; r.waitFor(2*settling, hasLeft) {
		if !r.Frame.Resembles(screen) {
			screen, tried = r.Frame, make([]string, len(tried))
		}
		actions := distinct(offered(screen, backWords), []Action{pressing("Enter"), pressing("Space"), {point: r.at(0.02, 0.02)}}, guesses(screen, t.keys), []Action{pressing("Escape")})
		next := slices.IndexFunc(actions, func(action Action) bool { return !slices.Contains(slices.Concat(avoid, tried), action.String()) })
		if next < 0 {
			break
		}
		by, tried = actions[next].String(), append(tried, actions[next].String())
		r.do(actions[next])
	}
	switch {
	case r.isBroken():
		return frames.Unfinished, ""
	case !r.Running():
		return frames.ProgramEnds, by
	case t.menuIndex(r.Frame) >= 0:
		return frames.AtMenu, by
	case r.isPlaying():
		return frames.InNewGame, by
	case len(tried) == mostActions:
		return frames.GaveUp, ""
	default:
		return frames.Stuck, ""
	}
}

// findExit tries what the menu offers for leaving, each in a new run.
func (p *pilot) findExit() {
	const mostTries = 8
	index := max(slices.IndexFunc(p.route.menus, func(menu frames.Frame) bool { return menu.Says(frames.ExitWords) }), 0)
	menu, toMenu := p.route.menus[index], route{way: p.route.way[:index], menus: p.route.menus[:index]}
	actions := distinct(offered(menu, frames.ExitWords), []Action{pressing("Down", "Enter"), pressing("Down", "Down", "Enter"), pressing("Escape")}, guesses(menu, p.Keys))
	for _, action := range actions[:min(len(actions), mostTries)] {
		ending := p.experiment("leaving by the menu", 1, nil, func(r *run) {
			toMenu.follow(r, 0)
			r.do(action)
			r.wait(longestIntro)
		})
		if ending.Returned {
			p.trials.Exit.By = action.String()
			return
		}
	}
}
