package examine

import (
	"fmt"
	"slices"

	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/result"
)

// adviceFromPlay returns the mistakes that were seen, but that the assignment does not judge.
// Package advice has their rules.
func adviceFromPlay(seen *observe.Game, code reading.Code) []result.Finding {
	all := []result.Finding{
		{Rule: "frame-rate", Message: frameRate(seen.Habits)},
		{Rule: "raw-mouse-pixels", Message: aimAfterResize(seen, code)},
		{Rule: "leftovers", Message: leftovers(seen.Menu)},
	}
	all = slices.DeleteFunc(all, func(finding result.Finding) bool { return finding.Message == "" })
	return append(all, undefinedBehaviour(seen.Runs, code)...)
}

func frameRate(habits observe.Habits) string {
	const clearly = 2.5
	rates, speeds := recording.PaceRates(), habits.Speeds
	switch {
	case !habits.HasFrameLimit && habits.Rate > rates[0]:
		return fmt.Sprintf("At %d frames a second the game did not work as it should. So it was judged at %d.",
			rates[0], habits.Rate)
	case len(speeds) < len(rates) || speeds[0] == 0 || speeds[1] < clearly*speeds[0]:
		return ""
	}
	found := fmt.Sprintf("A missile flew %.0f pixels a second at %d frames a second, and %.0f at %d.",
		speeds[0], rates[0], speeds[1], rates[1])
	if habits.HasFrameLimit {
		found += " Only its frame limit keeps it at the right speed."
	}
	return found
}

func aimAfterResize(seen *observe.Game, code reading.Code) string {
	const farOff = 40
	_, isSteady := seen.Firing.Drift()
	aimsWell := isSteady && !seen.Firing.HasSteadyDrift()
	if code.HasFixedSize() || !aimsWell || seen.Habits.ResizedMiss < farOff {
		return ""
	}
	return fmt.Sprintf("In a smaller window, a missile ended more than %.0f pixels from the pointer.",
		seen.Habits.ResizedMiss)
}

func leftovers(menu observe.Menu) string {
	hasLeftovers := func(game observe.Replay) bool { return game.Leftovers }
	if len(menu.Games) > 1 && !menu.Games[0].Leftovers && slices.ContainsFunc(menu.Games, hasLeftovers) {
		return "A new game began with a projectile of the last one in the sky."
	}
	return ""
}

func undefinedBehaviour(runs []observe.Run, code reading.Code) (found []result.Finding) {
	const most = 3
	for _, run := range runs {
		for _, fault := range run.Undefined {
			finding := result.Finding{
				Rule: "undefined-behaviour", Message: "In play, " + fault.What + ".", Evidence: quote(code, fault.Line),
			}
			if len(found) < most && code.File(fault.File) != nil && !slices.Contains(found, finding) {
				found = append(found, finding)
			}
		}
	}
	return found
}
