package check

import (
	"slices"

	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/roles"
)

func e11() Check {
	return Check{
		ID:       "E11",
		Group:    BaseGame,
		Text:     "Towers, missiles and meteorites are easy to tell apart.",
		Ours:     []string{"Missile::draw", "Meteorite::draw"},
		Moment:   "The three kinds on one screen",
		Expected: "Towers, missiles and meteorites differ plainly in colour, size or shape.",
		Hint:     "Give each kind a colour and a shape of its own.",
		ByHand:   "Show someone a screenshot. They should be able to point out each kind.",
		About:    methodsOf(roles.Meteorite, "draw", "render"),
		Play:     playLooks,
	}
}

func playLooks(seen played) Verdict {
	looks := seen.Looks
	names := []string{"tower", "missile", "meteorite"}
	all := []*observe.Look{looks.Tower, looks.Missile, looks.Meteorite}
	if slices.Contains(all, nil) {
		return notChecked("A tower, a missile and a meteorite were not all seen at once.")
	}
	isPlain := true
	for first, look := range all {
		if look.Blends {
			return notMet("The %s has the colour of the sky.", names[first]).atLine(look.Drawn).shownBy(looks.Film)
		}
		for second := range first {
			if areAlike(look, all[second]) {
				return notMet("The %s and the %s have the same colour, size and shape.", names[second], names[first]).
					atLine(all[second].Drawn).atLine(look.Drawn).shownBy(looks.Film)
			}
			isPlain = isPlain && plainlyDiffer(look, all[second])
		}
	}
	if !isPlain {
		return notChecked("Two of the three kinds differ only a little, so a person must judge.").shownBy(looks.Film)
	}
	return met("The tower, the missile and the meteorite differ plainly in colour, size or shape.").shownBy(looks.Film)
}

func sizeRatio(a, b *observe.Look) float64 { return max(a.Size, b.Size) / max(min(a.Size, b.Size), 1) }

func areAlike(a, b *observe.Look) bool {
	const sameColor, sameSize = 25, 1.25
	return observe.ColorDistance(a.Color, b.Color) < sameColor && sizeRatio(a, b) < sameSize &&
		a.Form == b.Form && a.HasTrail == b.HasTrail
}

func plainlyDiffer(a, b *observe.Look) bool {
	const otherColor, otherSize, smallestForm = 80, 1.8, 12
	return observe.ColorDistance(a.Color, b.Color) > otherColor || sizeRatio(a, b) > otherSize ||
		a.Form != b.Form && max(a.Size, b.Size) >= smallestForm
}
