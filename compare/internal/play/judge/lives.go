package judge

import (
	"slices"

	"missile-command/compare/internal/play/frames"
	"missile-command/compare/internal/result"
)

// A life may be taken this many seconds before or after the landing is seen.
const landingSlack = 0.35

func landedBefore(flights frames.Flights, time float64) int {
	return len(filter(flights.Landings, func(landing frames.Sample) bool { return landing.Time < time }))
}

// lives finds the counter of lives: by its label, or as something that falls only at landings.
func lives(recording frames.Recording, flights frames.Flights) (frames.Counter, bool) {
	if counter, found := frames.Labelled(recording.Play(), frames.LivesWords); found {
		return counter, true
	}
	for _, counter := range frames.Unlabelled(recording.Play()) {
		atLanding := func(change frames.Count) bool {
			return landedBefore(flights, change.Time+landingSlack) > landedBefore(flights, change.Time-landingSlack) && change.Value < counter.At(change.Time-0.01)
		}
		// Any other start could as well be a count of the meteorites that are left.
		if counter.Samples[0].Value == frames.Lives && share(counter.Changes(), atLanding) == 1 {
			return counter, true
		}
	}
	return frames.Counter{}, false
}

// landingCostsLife is E10.
func landingCostsLife(g game) result.Judgement {
	const longestDelay = 3
	if slices.ContainsFunc(g.watch.Meteorites, func(track *frames.Track) bool {
		_, landed := g.watch.Landing(track)
		return landed && stays(g.Watch, track)
	}) {
		return notMet("A meteorite that had landed was still drawn there when the game ended. It must vanish.")
	}
	counter, found := lives(g.Watch, g.watch)
	if !found || len(g.watch.Landings) == 0 {
		return notChecked("This needs a landing, and a number of lives that can be read on the screen.")
	}
	start, agrees := counter.Samples[0].Value, len(counter.Changes()) > 0
	fallsThrough := slices.ContainsFunc(g.watch.Landings, func(landing frames.Sample) bool { return landing.At.Y > g.watch.Size.Y })
	for _, sample := range filter(counter.Samples, func(sample frames.Count) bool { return sample.Value > 0 && sample.Time < g.watch.End-landingSlack }) {
		lost, landed := start-sample.Value, landedBefore(g.watch, sample.Time+landingSlack)
		if long := landedBefore(g.watch, sample.Time-longestDelay); lost < long && long >= 2 || lost > landed && landed > 0 && !fallsThrough && start <= 2*frames.Lives {
			return notMet("Nothing was fired. When %d had landed, the lives had gone from %d to %d. Each meteorite that lands must cost one life.", landedBefore(g.watch, sample.Time+0.01), start, sample.Value)
		}
		agrees = agrees && landedBefore(g.watch, sample.Time-landingSlack) <= lost && lost <= landed
	}
	if !agrees {
		return notChecked("The landings could not be matched with the changes of the lives. A freeze after a hit can hide them.")
	}
	return met("Nothing was fired. Each meteorite that landed vanished, and the lives went down by one.")
}

// threeLives is E13.
func threeLives(g game) result.Judgement {
	counter, found := lives(g.Watch, g.watch)
	if !found && slices.ContainsFunc(g.lostGames(), ignoresLanding) {
		return g.pictured(frames.PictureOfPlay, notMet("No number of lives is shown. The screen was the same before and after a meteorite had landed."))
	} else if !found {
		return notChecked("No number of lives could be read on the screen.")
	}
	shown := float64(len(counter.Samples)) / float64(len(filter(g.Watch.Play(), frames.Frame.IsPlay)))
	end, ended := g.Watch.End()
	switch last := counter.At(end); {
	case counter.Label != "" && counter.Samples[0].Value != frames.Lives:
		return notMet("The game starts with %q. The player must have three lives.", counter.Samples[0].Text.String)
	case g.outlivesLives():
		return notMet("The lives went down to 0, and the game went on. It must end then.")
	case !ended || shown < 0.8 || last == 0 && end-counter.Changes()[len(counter.Changes())-1].Time > landingSlack && !g.hasSteadyOvertime():
		return notChecked("The game starts with three lives, but it was not seen to show them all the time and end at none.")
	case last > arriving(g.watch) && landingCostsLife(g).Verdict == result.Met:
		return notMet("The game ended with lives left: it showed %d. It must end when there are none.", last)
	default:
		return met("Three lives were shown from the start, and the game ended when the last was lost.")
	}
}

// arriving counts the meteorites that may have landed in a game's last moment.
func arriving(flights frames.Flights) int {
	return len(filter(flights.Meteorites, func(track *frames.Track) bool {
		return track.Last().Time > flights.End-landingSlack && track.Last().At.Y > flights.Size.Y*frames.HighestGround
	}))
}

// ignoresLanding reports whether all but the projectiles looks the same after the first landing as before it.
func ignoresLanding(recording frames.Recording) bool {
	play, flights := frames.Recording{Frames: recording.Play()}, recording.Flights()
	if len(flights.Landings) < 2 {
		return false
	}
	before := play.At(flights.Landings[0].Time - landingSlack)
	isFixed := func(object frames.Object) bool { return object.Kind == frames.Other || object.Kind == frames.Tower }
	return slices.ContainsFunc(play.Between(flights.Landings[0].Time+landingSlack, flights.End), func(after frames.Frame) bool {
		return slices.Equal(before.Texts, after.Texts) && slices.EqualFunc(filter(before.Objects, isFixed), filter(after.Objects, isFixed), func(a, b frames.Object) bool {
			return slices.Equal(a.Parts, b.Parts) && !slices.ContainsFunc(a.Parts, func(part frames.Part) bool { return part.Form == frames.Line })
		})
	})
}

func (g game) lostGames() []frames.Recording {
	recordings := []frames.Recording{g.Watch}
	for _, played := range slices.Concat(g.Repeats, g.Scores) {
		recordings = append(recordings, played.Recording)
	}
	return recordings
}

// overtimes returns for how long each game went on after it had shown 0 lives.
func (g game) overtimes() (seconds []float64) {
	for _, recording := range g.lostGames() {
		flights := recording.Flights()
		counter, _ := lives(recording, flights)
		if none := slices.IndexFunc(counter.Samples, func(count frames.Count) bool { return count.Value == 0 }); none > 0 {
			seconds = append(seconds, flights.End-counter.Samples[none].Time)
		}
	}
	return seconds
}

// hasSteadyOvertime tells a pause before Game Over, which is always as long, from a wait for one more landing.
func (g game) hasSteadyOvertime() bool {
	seconds := g.overtimes()
	return len(seconds) > 1 && slices.Max(seconds)-slices.Min(seconds) < landingSlack
}

func (g game) outlivesLives() bool {
	const longestPause = 10
	seconds := g.overtimes()
	_, ended := g.Watch.End()
	return len(seconds) > 0 && !ended && seconds[0] > longestPause || ended && len(seconds) > 2 && slices.Max(seconds)-slices.Min(seconds) > 1
}
