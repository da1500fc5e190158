package check

import (
	"slices"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/roles"
	"missile-command/compare/internal/slice"
)

func e7() Check {
	return Check{
		ID:       "E7",
		Group:    BaseGame,
		Text:     "A blast destroys every meteorite within a small radius.",
		Ours:     []string{"Battle::blast"},
		Moment:   "Just after the blast",
		Expected: "All meteorites near a missile's destination vanish when it arrives, and no others.",
		Hint:     "When a missile arrives, test the distance to every meteorite, and go on after the first hit.",
		ByHand:   "Aim between two meteorites that are close together, and then far from all.",
		About:    aboutBlasts,
		Play:     playBlast,
	}
}

func playBlast(seen played) Verdict {
	const onTarget, fewestCases, smallest = 15, 3, 14
	blasts := seen.Blasts
	misses := slice.Filter(blasts.All, func(blast observe.Blast) bool { return blast.Nearest < onTarget })
	kills := slice.Filter(blasts.All, func(blast observe.Blast) bool { return blast.Destroyed != nil })
	switch doubles, halves := blasts.Doubles(), blasts.Halves(); {
	case len(misses) >= fewestCases && len(misses) > 4*len(kills):
		return notMet("%d missiles ended within %d pixels of a meteorite that flew on.", len(misses), onTarget).
			shownBy(misses[0].Film)
	case len(kills) < fewestCases:
		return notChecked("Too few meteorites could be shot down.")
	case blasts.Reach > blasts.Height/2:
		byReach := func(a, b observe.Blast) int { return int(slices.Max(a.Destroyed) - slices.Max(b.Destroyed)) }
		furthest := slices.MaxFunc(kills, byReach)
		return notMet("Blasts destroyed meteorites that were %.0f pixels away.", blasts.Reach).
			withHint("Compare the distance with a small radius, and square both or neither.").shownBy(furthest.Film)
	case len(doubles) == 0 && len(halves) > 1:
		return notMet("%d blasts each had two meteorites within reach, and destroyed only one.%s",
			len(halves), stagingNote(halves[0])).at(placesOf(seen.code.BlastLoops())...).shownBy(halves[0].Film)
	case blasts.Reach < smallest:
		return notChecked("Only direct hits destroyed a meteorite, so no radius was seen.")
	case len(doubles) > len(halves):
		return met("%d blasts destroyed a meteorite, and %d of them more than one. They reached about %.0f pixels.%s",
			len(kills), len(doubles), blasts.Reach, stagingNote(doubles[0])).shownBy(doubles[0].Film)
	default:
		return withoutPairs(seen.code.BlastLoops(), len(kills), len(halves)).shownBy(kills[0].Film)
	}
}

func stagingNote(blast observe.Blast) string {
	if blast.IsStaged {
		return " To see that, missile-compare moved one meteorite beside another."
	}
	return ""
}

// withoutPairs lets the code say what a blast does to two meteorites, in a game where none come close.
func withoutPairs(loops []reading.BlastLoop, kills, halves int) Verdict {
	const text = "%d blasts destroyed a meteorite, but none was seen to take two."
	stopping := slice.Filter(loops, func(loop reading.BlastLoop) bool { return loop.StopsAtFirst })
	if len(loops) == 0 || len(stopping)+halves > 0 {
		return notChecked(text, kills).at(placesOf(stopping)...)
	}
	return met(text+" None came that close, and the loop that tests them goes on after a hit.", kills).
		at(placesOf(loops)...)
}

func placesOf(loops []reading.BlastLoop) (places []cpp.Place) {
	for _, loop := range loops {
		places = append(places, loop.Place)
	}
	return places
}

func aboutBlasts(code reading.Code) []cpp.Place {
	if loops := code.BlastLoops(); loops != nil {
		return placesOf(loops)
	}
	return code.Methods(roles.Missile, "explode", "blast", "impact", "arriv", "update")
}
