package check

import (
	"slices"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/roles"
	"missile-command/compare/internal/slice"
)

func c1() Check {
	return Check{
		ID:       "C1",
		Group:    Code,
		Text:     "Nothing leaks.",
		Ours:     []string{"App::newGame", "Scene::sweep"},
		Moment:   "The last picture of the run",
		Expected: "All memory that the game takes is given back before the program ends.",
		Hint:     "Let a std::unique_ptr own each object, or delete every object that you make with new.",
		ByHand:   "Play three games with a leak tool, and leave by Exit. It must report nothing from your code.",

		NeedsNoGame: true,
		Play:        playLeaks,
	}
}

func playLeaks(seen played) Verdict {
	const mostLines = 3
	ended := slice.Filter(seen.Runs, func(run observe.Run) bool { return run.Counted && run.Returned })
	leaking := slice.Filter(ended, func(run observe.Run) bool { return run.Leaks != nil })
	if len(leaking) > 0 {
		run := slices.MaxFunc(leaking, func(a, b observe.Run) int { return len(a.Leaks) - len(b.Leaks) })
		first := run.Leaks[0]
		found := notMet("When the program had ended, %s of %d bytes from %s had not been deleted.",
			counted(first.Blocks, "block"), first.Bytes, lineName(first.Line)).shownBy(run.Film)
		for _, leak := range run.Leaks[:min(len(run.Leaks), mostLines)] {
			found = found.atLine(leak.Line)
		}
		return withLeakHint(found, run, seen.code)
	}
	if !slices.ContainsFunc(ended, func(run observe.Run) bool { return run.HadShots }) {
		return notChecked("Leaks are counted when the program ends by itself after some play, and that was not seen.")
	}
	return met("The program was ended %s, also in the middle of a game, and left nothing allocated.",
		counted(len(ended), "time")).shownBy(ended[0].Film)
}

func withLeakHint(found Verdict, run observe.Run, code reading.Code) Verdict {
	if run.Exited.File != "" {
		return found.atLine(run.Exited).withHint("It ended by calling exit, " +
			"which skips the destructors of local variables. Return from main instead.")
	}
	projectile := code.Roles.Of(roles.Projectile)
	if projectile == nil {
		return found
	}
	hasVirtualDestructor := slices.ContainsFunc(projectile.Virtuals(), (*cpp.Function).IsDestructor)
	if !hasVirtualDestructor && !projectile.IsDrawable() {
		return found.withHint("Delete every object that you make with new. Give " + projectile.Name +
			" a virtual destructor too, or deleting through it leaks the members of the derived class.")
	}
	return found
}
