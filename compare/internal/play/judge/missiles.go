package judge

import (
	"slices"

	"missile-command/compare/internal/play/frames"
	"missile-command/compare/internal/result"
	"missile-command/mathutil"
)

// In pixels, beside a projectile's own size, since its place may be its sprite's corner.
// What lies between the two is not checked.
const (
	nearEnough = 12
	farOff     = 50
)

const fewestShots = 3

// firesAtMouse is E5.
func firesAtMouse(g game) result.Judgement {
	fired := g.fired()
	if len(fired) == 0 && len(g.Shots) > 0 && !slices.ContainsFunc(g.Shots, showsReaction) {
		return notMet("%d left clicks in the sky fired nothing. Nothing new was drawn after any of them.", len(g.Shots[0].Clicks))
	} else if len(fired) < fewestShots {
		return notChecked("Too few missiles were seen after the clicks.")
	}
	wide := filter(fired, func(shot frames.Shot) bool {
		away := shot.Missile.Velocity().Dot(shot.At.Sub(shot.Missile.First().At)) < 0
		return shot.Missile.Bend() < farOff && (away || shot.Missile.Misses(shot.At) > farOff+shot.Missile.Size)
	})
	switch {
	case 2*len(wide) >= len(fired):
		return notMet("A click at (%.0f, %.0f) sent a missile to (%.0f, %.0f). It must fly to the pointer.", wide[0].At.X, wide[0].At.Y, wide[0].Missile.Last().At.X, wide[0].Missile.Last().At.Y)
	case len(wide) == 0 && share(fired, func(shot frames.Shot) bool { return shot.Missile.Misses(shot.At) < nearEnough+shot.Missile.Size }) == 1:
		return met("%d left clicks in different places each sent a missile towards the pointer.", len(fired))
	default:
		return notChecked("Some of the missiles passed a little beside the pointer.")
	}
}

// showsReaction reports whether the clicks may have drawn something, be it of a class that has no role.
func showsReaction(recording frames.Recording) bool {
	parts := func(frame frames.Frame) (count int) {
		for _, object := range frame.Objects {
			if object.Kind != frames.Meteorite {
				count += len(object.Parts)
			}
		}
		return count
	}
	play := frames.Recording{Frames: recording.Play()}
	return len(recording.Clicks) < fewestShots || slices.ContainsFunc(recording.Clicks, func(click frames.Click) bool {
		before := parts(play.At(click.Time - 0.01))
		return slices.ContainsFunc(play.Between(click.Time, click.Time+2), func(frame frames.Frame) bool { return parts(frame) > before })
	})
}

// missileFlight is E6.
func missileFlight(g game) result.Judgement {
	var seen, bent, past, stayed, arrived int
	for index, flights := range g.shots {
		for _, shot := range filter(flights.Shots, func(shot frames.Shot) bool { return hasMissile(shot) && !shot.Missile.Vague }) {
			missile := shot.Missile
			beyond := missile.Last().At.Sub(shot.At).Dot(missile.Velocity().Normalized())
			switch seen++; {
			case missile.Bend() > farOff/2+missile.Size:
				bent++
			case beyond > 2*farOff+missile.Size && missile.Misses(shot.At) < farOff:
				past++
			case stays(g.Shots[index], missile):
				stayed++
			case flights.Ended(missile) && missile.Bend() < nearEnough+missile.Size/2 && mathutil.Distance(missile.Last().At, shot.At) < nearEnough+missile.Size+1.5*missile.Step():
				arrived++
			}
		}
	}
	switch {
	case seen < fewestShots:
		return notChecked("Too few missiles could be followed. One that is only a line has no clear place.")
	case 2*bent >= seen:
		return notMet("%d of %d missiles flew in a curve. A missile must fly straight.", bent, seen)
	case 2*past >= seen:
		return notMet("%d of %d missiles flew on, far past the place of the click. A missile must vanish there.", past, seen)
	case 2*stayed >= seen:
		return notMet("%d of %d missiles stayed on the screen after they had arrived. A missile must vanish.", stayed, seen)
	case arrived >= fewestShots && bent+past+stayed == 0:
		return met("%d missiles flew straight, and vanished where the click was.", arrived)
	default:
		return notChecked("Only %d of %d missiles were seen to end at the place of the click.", arrived, seen)
	}
}

// stays reports whether a projectile that has stopped is drawn there, at its own size, to the end of the game.
func stays(recording frames.Recording, track *frames.Track) bool {
	const longestEffect = 3
	last := frames.Recording{Frames: recording.Play()}.Last()
	return last.Time-track.Last().Time > longestEffect && slices.ContainsFunc(last.Objects, func(object frames.Object) bool {
		body := object.Body().Box
		return object.Kind == track.Kind && last.Shows(body) && mathutil.Distance(body.Center(), track.Last().At) < 2 && max(body.Width, body.Height) == track.Size
	})
}

// strike is one missile's end, with how far off each meteorite was.
type strike struct {
	destroyed, spared []float64
	instant           []float64 // those of the destroyed that no chain of explosions can explain
	size              float64   // of a meteorite
}

func (g game) strikes() (all []strike) {
	const moment = 0.1
	for _, flights := range g.hunts {
		for _, missile := range filter(flights.Missiles, func(missile *frames.Track) bool { return missile.Last().Time < flights.End-1 }) {
			found, end := strike{}, missile.Last()
			if shot := slices.IndexFunc(flights.Shots, func(shot frames.Shot) bool { return shot.Missile == missile }); shot >= 0 && missile.Vague {
				end.At = flights.Shots[shot].At
			}
			for _, meteorite := range filter(flights.Meteorites, func(meteorite *frames.Track) bool { return meteorite.Flies(end.Time - moment) }) {
				distance := mathutil.Distance(meteorite.At(end.Time), end.At)
				found.size = meteorite.Size
				if flights.Killers[meteorite] == missile {
					found.destroyed = append(found.destroyed, distance)
					if meteorite.Last().Time < end.Time+moment {
						found.instant = append(found.instant, distance)
					}
				} else if meteorite.Flies(end.Time + 1) {
					found.spared = append(found.spared, distance)
				}
			}
			all = append(all, found)
		}
	}
	return all
}

// blast is E7.
func blast(g game) result.Judgement {
	const onTarget, fewestCases = 20, 3
	strikes, huge, reach := g.strikes(), g.watch.Size.Y/2, 0.0
	within := func(distances []float64, radius float64) int {
		return len(filter(distances, func(distance float64) bool { return distance < radius }))
	}
	for _, strike := range strikes {
		reach = slices.Max(append(filter(strike.instant, func(distance float64) bool { return distance < huge }), reach))
	}
	count := func(fits func(strike) bool) int { return len(filter(strikes, fits)) }
	kills, doubles := count(func(s strike) bool { return len(s.destroyed) > 0 }), count(func(s strike) bool { return within(s.destroyed, huge/2) > 1 })
	misses := count(func(s strike) bool { return within(s.spared, onTarget) > 0 })
	halves := count(func(s strike) bool { return len(s.destroyed) == 1 && within(s.spared, reach-s.size/2) > 0 })
	switch {
	case kills == 0 && misses >= fewestCases:
		return notMet("%d missiles ended within %d pixels of a meteorite, and none was destroyed.", misses, onTarget)
	case count(func(s strike) bool { return len(s.instant) > within(s.instant, huge) }) >= fewestCases:
		return notMet("Blasts destroyed meteorites that were more than %.0f pixels away. The radius must be small.", huge)
	case doubles == 0 && halves >= 2:
		return notMet("%d blasts each had two meteorites within reach, and destroyed only one. A blast must destroy every one.", halves)
	case doubles > 0 && count(func(s strike) bool { return len(s.spared) > 0 }) > 0:
		return met("%d blasts destroyed a meteorite, and %d of them more than one. Those that were far away flew on.", kills, doubles)
	default:
		return notChecked("Meteorites were shot down %d times, but no blast was seen to take two and leave others.", kills)
	}
}
