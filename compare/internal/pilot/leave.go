package pilot

import (
	"slices"

	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/slice"
)

// leaver goes from the end of a game to the menu, if it can.
type leaver struct {
	*run
	known, learned lessons
	by             string // what it did last, for a person
	gaveName       bool
}

// lessons is what has been found out about leaving a game. Each step names a screen and an action.
type lessons struct {
	tried  []string
	useful []string // those that led to another screen
	avoid  []string // those that did not lead to the menu
}

func (l lessons) wasWasteful() bool { return len(l.tried) > len(l.useful) }

// leave tries what each screen offers, until the program is at its menu, in a new game or ended.
func (p *pilot) leave(r *run, known lessons) (recording.Game, lessons) {
	const mostActions, lockedOut = 50, 3.2 // a game may ignore input for a moment, against a late click
	l := &leaver{run: r, known: known}
	r.also = recording.New(r.guide.ForMotion())
	defer func() { r.also = nil }()
	if p.finale.passes {
		r.waitFor(longestFinale, l.hasLeftOrWaits)
	} else {
		r.waitFor(lockedOut, l.hasLeftOrWaits)
	}
	outcome := recording.GaveUp
	for range mostActions {
		if l.hasLeft() {
			outcome = l.outcome()
			break
		} else if !l.tryNext() {
			outcome = recording.Stuck
			if r.waitFor(longestFinale, l.hasLeft) {
				outcome = l.outcome()
			}
			break
		}
	}
	game := recording.Game{Recording: r.seen, After: outcome, By: l.by, GaveName: l.gaveName, Files: r.Disk().Written()}
	return game, l.learned
}

func (l *leaver) hasLeft() bool { return l.outcome() != recording.Stuck }

func (l *leaver) hasLeftOrWaits() bool { return l.hasLeft() || l.Frame.WantsLine }

// outcome is Stuck while the game has not been left.
func (l *leaver) outcome() recording.Outcome {
	switch {
	case !l.Running() && l.seen.Exited:
		return recording.ProgramEnds
	case !l.Running():
		return recording.Unfinished
	case l.guide.MenuOn(l.screen()) >= 0:
		return recording.AtMenu
	case l.guide.MayBePlay(l.screen()) && len(l.also.Flying(recording.Meteorite)) > 0:
		return recording.InNewGame
	default:
		return recording.Stuck
	}
}

// tryNext does one more thing, and returns false if all has been tried.
func (l *leaver) tryNext() bool {
	const reaction = 1.1
	if l.giveName() {
		l.gaveName = true
		l.do(pressing("Enter"))
		l.waitFor(longestFinale/2, l.hasLeftOrWaits)
		return true
	}
	screens := l.lastScreens(reaction)
	if l.Frame.WantsLine {
		screens = l.seen.AfterEnd()
	}
	page := l.page()
	stepOf := func(action Action) string { return page + ": " + action.String() }
	all := choices(screens, l.inputs, backWords)
	proven := slice.Filter(all, func(action Action) bool { return slices.Contains(l.known.useful, stepOf(action)) })
	for _, action := range distinct(proven, all) {
		if next := stepOf(action); l.mayTry(next, action) {
			l.try(next, action, reaction)
			if l.hasLeft() || l.page() != page {
				l.learned.useful = append(l.learned.useful, next)
			}
			return true
		}
	}
	return false
}

// mayTry allows Enter three times on one screen, since it may confirm one letter of a name at a time.
func (l *leaver) mayTry(next string, action Action) bool {
	const mostPresses = 3
	times := len(slice.Filter(l.learned.tried, func(other string) bool { return other == next }))
	mayRepeat := action.onConsole || action.String() == pressing("Enter").String() && l.inputs.tests("Enter")
	return !slices.Contains(l.known.avoid, next) && (times == 0 || mayRepeat && times < mostPresses)
}

func (l *leaver) try(next string, action Action, reaction float64) {
	wasPlay := l.guide.MayBePlay(l.screen())
	l.learned.tried, l.by = append(l.learned.tried, next), action.String()
	l.do(action)
	l.waitFor(reaction, l.hasLeft)
	if !wasPlay && l.guide.MayBePlay(l.screen()) {
		l.waitFor(longestIntro, l.hasLeft)
	}
}

// page names the screen by its largest words, since its list of names differs from game to game.
func (l *leaver) page() string {
	var largest recording.Text
	for _, text := range l.screen().Texts {
		if text.Size > largest.Size && text.Words != "" {
			largest = text
		}
	}
	return largest.Words
}

// findExit tries all that the first menu offers, each in a new run, and then the menus behind it.
func (p *pilot) findExit() {
	const mostTries = 40
	exit := &p.trials.Exit
	exit.TriedAll = true
	for index, menu := range p.route[:len(p.trials.Guide.Menus)] {
		exit.TriedAll = exit.TriedAll && len(menu.choices) <= mostTries
		for _, action := range exitsFirst(menu)[:min(len(menu.choices), mostTries)] {
			if action.String() == menu.action.String() {
				continue
			}
			seen, hasEnded := p.tryExit(p.route[:index], menu, action)
			isBetter := hasEnded && (exit.By == "" || action.isOffered)
			if exit.Recording == nil || isBetter {
				exit.Recording = seen
			}
			if isBetter {
				exit.By, exit.IsOffered = action.String(), action.isOffered
			}
			if exit.IsOffered || p.ctx.Err() != nil {
				return
			}
		}
	}
}

func exitsFirst(menu leg) []Action {
	isLikely := func(action Action) bool { return exitWords.MatchString(recording.Words(action.text)) }
	likely := slice.Filter(menu.choices, isLikely)
	return distinct(likely, menu.choices)
}

// tryExit confirms a question such as "Really quit?" too.
func (p *pilot) tryExit(before route, menu leg, action Action) (seen *recording.Recording, hasEnded bool) {
	const farewell = 3.5
	p.experiment("leaving by the menu", p.withSeed(1), func(r *run) {
		before.take(r)
		menu.arrive(r)
		r.do(action)
		r.waitFor(farewell, func() bool {
			return r.Frame.WantsLine || r.isUnderAttack() && !r.screen().Has(menu.marks)
		})
		if r.Frame.WantsLine {
			r.typeLine("")
		} else if r.Running() && r.screen().Shown("?") && !r.isUnderAttack() {
			r.do(pressing("Y"))
			r.do(Action{text: "yes"})
		}
		seen, hasEnded = r.seen, r.seen.Exited
	})
	return seen, hasEnded
}
