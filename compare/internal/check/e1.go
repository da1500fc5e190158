package check

import (
	"missile-command/compare/cpp"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/roles"
)

func e1() Check {
	return Check{
		ID:       "E1",
		Group:    BaseGame,
		Text:     "There is a Tower type, and one tower (three with that extra).",
		Ours:     []string{"Tower", "Battle::buildTowers"},
		Moment:   "The towers are counted",
		Expected: "A class for towers, and one tower in the game, or three with that extra.",
		Hint:     "Write a class Tower, and make one object of it when a game starts.",
		ByHand:   "Start a game, and count the towers.",
		About:    methodsOf(roles.Tower),
		Read:     readTowerCount,
		Play:     playTowerCount,
	}
}

func readTowerCount(code reading.Code) Verdict {
	tower := code.Roles.Of(roles.Tower)
	if shooter := code.Shooter(); tower == nil && shooter != nil {
		return notChecked("No class is called Tower, but %s shoots. "+
			"If it is your tower, say so with -role Tower=%[1]s.", shooter.Name).at(code.Head(shooter))
	} else if tower == nil {
		return missing(code, roles.Tower)
	}
	count := code.Count(tower)
	places := append([]cpp.Place{code.Head(tower)}, count.Places...)
	switch {
	case len(count.Places) == 0:
		return notChecked("%s is a class of its own, but no place that makes one was found.", tower.Name).at(places...)
	case !count.IsSure:
		return notChecked("%s is a class of its own, but reading cannot tell how many a game has.", tower.Name).
			at(places...)
	case count.Fewest == 1 && count.Number == 3:
		return met("%s is a class of its own, and the code makes 1 or 3.", tower.Name).at(places...)
	case count.Number == 1 || count.Number == 3:
		return met("%s is a class of its own, and the code makes %d.", tower.Name, count.Number).at(places...)
	}
	return notChecked("%s is a class of its own, but the code seems to make %d. "+
		"There must be one, or three with that extra.", tower.Name, count.Number).at(places...)
}

func playTowerCount(seen played) Verdict {
	tower, count := seen.code.Roles.Of(roles.Tower), len(seen.Firing.Towers)
	switch {
	case tower == nil:
		return readTowerCount(seen.code)
	case !seen.Firing.IsCountSure:
		return notChecked("The towers on the screen could not be counted.")
	case count == 1 || count == 3:
		return met("%s is a class of its own, and the game has %s.", tower.Name, counted(count, "tower")).
			shownBy(seen.Looks.Film)
	default:
		return notMet("The game has %d towers.", count).shownBy(seen.Looks.Film).
			withHint("Make one tower when a game starts, or three for that extra.")
	}
}
