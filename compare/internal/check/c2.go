package check

import (
	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/slice"
)

func c2() Check {
	return Check{
		ID:       "C2",
		Group:    Code,
		Text:     "Nothing crashes.",
		Ours:     []string{"Scene::update", "Scene::sweep"},
		Moment:   "The last picture of the run",
		Expected: "The program runs to its end, whatever the player does.",
		Hint:     "Run a Debug build in the debugger, and look at the values on the line where it stops.",
		ByHand: "In a Debug build, click fast on towers, on the ground and in the corners. Close the window " +
			"during a game.",

		NeedsNoGame: true,
		Play:        playCrashes,
	}
}

func playCrashes(seen played) Verdict {
	crashed := slice.Filter(seen.Runs, observe.Run.HasCrashed)
	for _, run := range crashed {
		if crash := run.Crashes[0]; crash.File != "" && run.Missing == nil && !run.IsAltered {
			return notMet("During %s, the program %s, at %s.", run.During, crash.What, lineName(crash.Line)).
				atLine(crash.Line).shownBy(run.Film)
		}
	}
	if trouble, found := firstTrouble(seen.Runs, true); found {
		return trouble
	}
	withShots := slice.Filter(seen.Runs, func(run observe.Run) bool { return run.HadShots })
	if len(withShots) == 0 {
		return notChecked("It did not crash, but no missile could be fired.")
	}
	list := seen.Series
	if list.HasFiles && list.Finished <= observe.ListLength || seen.code.MayUseFiles() && list.Finished == 0 {
		return notChecked("It did not crash, " +
			"but too few games could be played to their end to fill its list of scores.")
	}
	return met("It was run %s with every use of memory checked, also with clicks on towers and in corners. "+
		"It did not crash.", counted(len(seen.Runs), "time")).shownBy(withShots[0].Film)
}
