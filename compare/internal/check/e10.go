package check

import (
	"slices"

	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/roles"
	"missile-command/compare/internal/slice"
)

func e10() Check {
	return Check{
		ID:       "E10",
		Group:    BaseGame,
		Text:     "A meteorite that lands vanishes, and costs one life.",
		Ours:     []string{"Battle::land", "Battle::resolveLandings"},
		Moment:   "A meteorite lands",
		Expected: "At each landing the meteorite vanishes, and the lives go down by one.",
		Hint:     "When a meteorite reaches the ground, take one life and remove the meteorite in the same step.",
		ByHand:   "Let one meteorite land, and count your lives.",
		About:    methodsOf(roles.Meteorite, "land", "impact", "arriv", "update"),
		Play:     playLanding,
	}
}

const livesAtStart = 3

func landings(games []observe.IdleGame) (all []observe.Landing) {
	for _, game := range games {
		all = append(all, game.Landings...)
	}
	return all
}

func playLanding(seen played) Verdict {
	all := landings(seen.Idle)
	if len(all) == 0 {
		return notChecked("No meteorite was seen to land.")
	}
	if stayed := slice.Filter(all, func(landing observe.Landing) bool { return landing.Lingered }); stayed != nil {
		return notMet("A meteorite was still drawn on the ground, seconds after it had landed.").shownBy(stayed[0].Film)
	}
	if killsCostLives(seen) {
		first := seen.LostByKills[0]
		return notMet("Meteorites that were shot down cost lives too: %d games ended too early, the first after %s.",
			len(seen.LostByKills), counted(first.Landings, "landing")).shownBy(first.Film).
			withHint("Take a life only for a meteorite that has reached the ground, not for each that is removed.")
	}
	if slices.ContainsFunc(seen.Idle, observe.IdleGame.LosesLives) {
		return playLater(playCosts(seen.Idle, all), all, seen.Late)
	}
	return playUncounted(seen.Idle, all)
}

// killsCostLives is false of a game that crashes, which may be what ended it.
func killsCostLives(seen played) bool {
	return len(seen.LostByKills) > 1 && !slices.ContainsFunc(seen.Runs, observe.Run.HasCrashed)
}

// playCosts judges a game whose lives are seen to go down.
func playCosts(games []observe.IdleGame, all []observe.Landing) Verdict {
	costly := slice.Filter(all, func(landing observe.Landing) bool { return landing.Cost > 1 })
	free := slice.Filter(all, isFree)
	isClear := func(game observe.IdleGame) bool { return game.Lives != nil && game.Lives.Unexplained == 0 }
	switch {
	case costly != nil:
		return notMet("Nothing was fired, and one meteorite cost %d lives.", costly[0].Cost).shownBy(costly[0].Film)
	case observe.Share(games, isClear) < 1:
		return notChecked("A life was lost with no landing to explain it.")
	case free != nil && observe.Share(games, endsAtLanding(games[0].Lives.Start)) == 1:
		return met("Nothing was fired. Each meteorite that landed vanished, " +
			"and the game lasted one landing for each life.").shownBy(all[0].Film)
	case len(free) > 1:
		return notMet("Nothing was fired, and %d of %d landings cost no life.", len(free), len(all)).
			shownBy(free[0].Film)
	case free != nil || slices.ContainsFunc(all, func(landing observe.Landing) bool { return landing.Sank }):
		return notChecked("Not every meteorite was clearly seen to vanish and cost a life.")
	default:
		return met("Nothing was fired. Each of %d meteorites that landed vanished, and cost one life.", len(all)).
			shownBy(all[0].Film)
	}
}

func isFree(landing observe.Landing) bool { return landing.Cost == 0 && !landing.IsLast }

// playLater holds what the first landings of a game showed against those that came later in another.
func playLater(verdict Verdict, first, late []observe.Landing) Verdict {
	free := slice.Filter(late, isFree)
	switch {
	case verdict.outcome != result.Met || free == nil || slices.ContainsFunc(first, isFree):
		return verdict
	case len(free) > 1:
		return notMet("After some meteorites had been shot down, %d of %d landings cost no life.",
			len(free), len(late)).shownBy(free[0].Film)
	default:
		return notChecked("After some meteorites had been shot down, one landing seemed to cost no life.").
			shownBy(free[0].Film)
	}
}

// playUncounted goes by when the game ends, since no lives are seen to go down.
func playUncounted(games []observe.IdleGame, all []observe.Landing) Verdict {
	const manyLandings = 8
	switch first := games[0]; {
	case observe.Share(games, endsAtLanding(livesAtStart)) == 1:
		return met("Nothing was fired. Each meteorite that landed vanished, and the third ended the game.").
			shownBy(all[0].Film)
	case observe.Share(games, endsAtLanding(1)) == 1 && first.Lives != nil && first.Lives.Start > 1:
		return notMet("The screen said %q, and the first landing ended the game.", first.Lives.Text.String).
			shownBy(all[0].Film)
	case first.End == nil && len(first.Landings) >= manyLandings:
		return notMet("%d meteorites landed. No life was seen to go, and the game went on.", len(first.Landings)).
			shownBy(all[0].Film)
	default:
		return notChecked("This needs a number of lives that can be read on the screen.")
	}
}

func endsAtLanding(count int) func(observe.IdleGame) bool {
	return func(game observe.IdleGame) bool {
		return game.End != nil && len(game.Landings) <= count && count <= len(game.Landings)+game.Strays
	}
}
