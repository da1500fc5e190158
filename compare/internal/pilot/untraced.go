package pilot

import (
	"slices"

	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/recording"
)

// projectileLines finds, by their motion alone, the lines of code that draw the
// missiles and meteorites of a game in which they cannot be traced to their classes.
func projectileLines(seen *recording.Recording, guide recording.Guide) (lines []machine.Line) {
	suspects := seen.Reread(recording.Guide{Kinds: guide.Kinds, SuspectsAll: true})
	if len(seen.Tracks(recording.Meteorite)) == 0 {
		lines = largest(meteoriteLike(suspects))
	}
	if len(seen.Tracks(recording.Missile)) == 0 {
		lines = append(lines, largest(missileLike(suspects))...)
	}
	return lines
}

// largest returns the line that draws the largest of some tracks. The others are its trail.
func largest(tracks []*recording.Track) []machine.Line {
	if len(tracks) == 0 {
		return nil
	}
	return []machine.Line{slices.MaxFunc(tracks, func(a, b *recording.Track) int { return int(a.Size - b.Size) }).Drawn}
}

// meteoriteLike leaves out stars, rain and sparks: they are many, and begin anywhere.
func meteoriteLike(seen *recording.Recording) []*recording.Track {
	const top, mostMeteorites, shortestPath = 0.15, 40, 15
	all := seen.Tracks(recording.Meteorite)
	return slices.DeleteFunc(slices.Clone(all), func(track *recording.Track) bool {
		count, fromTop := 0, 0
		for _, other := range all {
			if other.Drawn == track.Drawn {
				count++
				if other.First().At.Y < top*seen.Last().Size.Y {
					fromTop++
				}
			}
		}
		return count > mostMeteorites || 4*fromTop < 3*count || track.Last().At.Y < track.First().At.Y+shortestPath
	})
}

func missileLike(seen *recording.Recording) (tracks []*recording.Track) {
	const shortestPath, towards = 60, 0.7
	for _, shot := range seen.Shots() {
		for _, track := range shot.Missiles {
			if track.Length() > shortestPath && track.Direction().Dot(shot.At.Sub(track.First().At).Normalized()) > towards {
				tracks = append(tracks, track)
			}
		}
	}
	return tracks
}
