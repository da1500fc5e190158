package judge

import (
	"fmt"
	"slices"

	"missile-command/compare/internal/play/frames"
	"missile-command/compare/internal/result"
	"missile-command/mathutil"
)

// Advice returns the mistakes that were seen, but that the assignment does not judge. Package advice has their rules.
func Advice(trials *frames.Trials, source Source) (findings []result.Finding) {
	g := newGame(trials, source)
	for _, finding := range []result.Finding{{Rule: "frame-rate", Message: g.frameRate()}, {Rule: "raw-mouse-pixels", Message: g.aimAfterResize()}, {Rule: "leftovers", Message: g.leftovers()}} {
		if finding.Message != "" {
			findings = append(findings, finding)
		}
	}
	var undefined []result.Finding
	for _, ending := range trials.Endings {
		for _, fault := range ending.Undefined {
			evidence := source.Quote(fault.Line)
			if len(undefined) < mostFaults && !slices.ContainsFunc(undefined, func(other result.Finding) bool { return other.Evidence == evidence }) {
				undefined = append(undefined, result.Finding{Rule: "undefined-behaviour", Message: "In play, " + fault.What + ".", Evidence: evidence})
			}
		}
	}
	return append(findings, undefined...)
}

func (g game) frameRate() string {
	difference := g.paceDifference()
	if difference != "" && g.HasFrameLimit {
		difference += " Only its frame limit keeps it at the right speed."
	}
	return difference
}

func (g game) paceDifference() string {
	const clearly = 2.5
	rates := frames.PaceRates()
	if !g.HasFrameLimit && g.Rate != rates[0] {
		return fmt.Sprintf("At %d frames a second, hardly any meteorite landed. So the game was judged at %d, where it works.", rates[0], g.Rate)
	} else if len(g.Paces) < len(rates) {
		return ""
	}
	slow, fast := g.Paces[0].Flights(), g.Paces[1].Flights()
	if usual, faster := frames.Speed(slow.Missiles), frames.Speed(fast.Missiles); usual > 0 && faster > clearly*usual {
		return fmt.Sprintf("A missile flew %.0f pixels a second at %d frames a second, and %.0f at %d.", usual, rates[0], faster, rates[1])
	}
	lasted := func(recording frames.Recording, flights frames.Flights) float64 {
		return flights.End - recording.At(0).Time
	}
	if short, long := lasted(g.Paces[1], fast), lasted(g.Paces[0], slow); clearly*short < long {
		return fmt.Sprintf("At %d frames a second the game was lost in %.1f s. At %d it was still going after %.0f s.", rates[1], short, rates[0], long)
	} else if float64(len(fast.Meteorites)) > 2*clearly*float64(len(slow.Meteorites)+1) {
		return fmt.Sprintf("In the same time there came %d meteorites at %d frames a second, and %d at %d.", len(slow.Meteorites), rates[0], len(fast.Meteorites), rates[1])
	}
	return ""
}

func (g game) aimAfterResize() string {
	shots := filter(g.Resized.Flights().Shots, hasMissile)
	if g.FixedSize || len(shots) == 0 || shots[0].Missile.Vague || missileFlight(g).Verdict != result.Met {
		return ""
	}
	missile := shots[0].Missile
	if distance := mathutil.Distance(missile.Last().At, shots[0].At); distance > farOff+missile.Size && g.Resized.Flights().Ended(missile) {
		return fmt.Sprintf("In a smaller window, a missile ended %.0f pixels from the pointer.", distance)
	}
	return ""
}

func (g game) leftovers() string {
	for _, played := range g.Repeats[min(len(g.Repeats), 1):] {
		first := played.At(0)
		towers := first.Towers()
		for _, place := range first.Places(frames.Missile) {
			if len(towers) > 0 && mathutil.Distance(place, towers[frames.Nearest(towers, place)]) > first.Size.Y/5 {
				return "A new game began with a missile of the last one in the sky."
			}
		}
		if slices.ContainsFunc(first.Places(frames.Meteorite), func(place mathutil.Vector) bool { return place.Y > first.Size.Y/3 }) {
			return "A new game began with a meteorite of the last one in the sky."
		}
	}
	return ""
}
