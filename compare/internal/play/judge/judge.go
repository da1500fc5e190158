// Package judge turns recorded frames into verdicts. To add a check, write a
// function from a [game] to a judgement, and put it in [checks].
package judge

import (
	"fmt"
	"slices"

	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/play/frames"
	"missile-command/compare/internal/result"
)

// Source is what the checks need to know about the code.
type Source struct {
	Quote     func(machine.Line) result.Evidence
	HasSound  bool // a round may then be announced by ear
	FixedSize bool // its window cannot be resized
	OtherKeys bool // it tests a key that cannot be pressed in play
}

// game is the trials, with their projectiles followed once for all checks.
type game struct {
	*frames.Trials
	Source
	watch, burst frames.Flights
	shots, hunts []frames.Flights
}

func checks() map[string]func(game) result.Judgement {
	return map[string]func(game) result.Judgement{
		"C1": noLeaks, "C2": noCrashes, "E1": towerCount, "E2": cooldown, "E5": firesAtMouse, "E6": missileFlight,
		"E7": blast, "E9": meteoriteFlight, "E10": landingCostsLife, "E11": screenshot, "E13": threeLives, "E14": gameOver,
		"M1": menuShown, "M2": stackStaysLevel, "M3": menuExits, "T1": threeTowers, "T2": nearestReadyTower,
		"R1": fixedRounds, "R2": roundWaitsForLastMeteorite, "R3": roundAnnounced, "R4": roundsGrow,
		"H1": scoreShown, "H2": fiveInOrder, "H3": entersList, "H4": listAtGameOver,
	}
}

func newGame(trials *frames.Trials, source Source) game {
	g := game{Trials: trials, Source: source, watch: trials.Watch.Flights(), burst: trials.Burst.Flights()}
	for _, recording := range trials.Shots {
		g.shots = append(g.shots, recording.Flights())
	}
	for _, recording := range trials.Hunts {
		g.hunts = append(g.hunts, recording.Flights())
	}
	return g
}

// Criteria returns a judgement for each criterion that playing can settle.
func Criteria(trials *frames.Trials, source Source) map[string]result.Judgement {
	g, judgements := newGame(trials, source), map[string]result.Judgement{}
	for id, check := range checks() {
		if trials.Entered || id == "C1" || id == "C2" {
			judgements[id] = check(g)
		} else {
			judgements[id] = notChecked("No game could be started.")
		}
	}
	return judgements
}

func met(format string, values ...any) result.Judgement {
	return result.Judgement{Verdict: result.Met, Reason: fmt.Sprintf(format, values...)}
}

func notMet(format string, values ...any) result.Judgement {
	return result.Judgement{Verdict: result.NotMet, Reason: fmt.Sprintf(format, values...)}
}

func notChecked(format string, values ...any) result.Judgement {
	return result.Judgement{Verdict: result.NotChecked, Reason: fmt.Sprintf(format, values...)}
}

func (g game) pictured(name string, judgement result.Judgement) result.Judgement {
	judgement.Picture = g.Pictures[name]
	return judgement
}

// screenshot is E11.
func screenshot(g game) result.Judgement {
	return g.pictured(frames.PictureOfPlay, notChecked("Only a person can judge this. Here is your game."))
}

// filter returns the items that fit, and leaves the slice as it is.
func filter[T any](items []T, fits func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !fits(item) })
}

// share returns the part of the items that fit, from 0 to 1.
func share[T any](items []T, fits func(T) bool) float64 {
	return float64(len(filter(items, fits))) / float64(max(len(items), 1))
}
