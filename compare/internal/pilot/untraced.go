package pilot

import (
	"slices"

	"missile-command/compare/internal/recording"
)

// projectileSources finds, by their motion alone, what draws the
// missiles and meteorites of a game in which they cannot be traced to their classes.
func projectileSources(seen *recording.Recording, guide recording.Guide) (sources []recording.Source) {
	suspects := seen.Reread(recording.Guide{Kinds: guide.Kinds, SuspectsAll: true})
	if len(seen.Tracks(recording.Meteorite)) == 0 {
		sources = largest(meteoriteLike(suspects))
	}
	if len(seen.Tracks(recording.Missile)) == 0 {
		sources = append(sources, largest(missileLike(suspects))...)
	}
	return sources
}

// largest returns what draws the largest of some tracks. The others are its trail.
func largest(tracks []*recording.Track) []recording.Source {
	if len(tracks) == 0 {
		return nil
	}
	bySize := func(a, b *recording.Track) int { return int(a.Size - b.Size) }
	return []recording.Source{slices.MaxFunc(tracks, bySize).Source}
}

// meteoriteLike leaves out stars, rain and sparks: they are many, and begin anywhere.
func meteoriteLike(seen *recording.Recording) []*recording.Track {
	const top, mostMeteorites, shortestPath = 0.15, 40, 15
	all := seen.Tracks(recording.Meteorite)
	return slices.DeleteFunc(slices.Clone(all), func(track *recording.Track) bool {
		count, fromTop := 0, 0
		for _, other := range all {
			if other.Source == track.Source {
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
			toClick := shot.At.Sub(track.First().At).Normalized()
			if track.Length() > shortestPath && track.Direction().Dot(toClick) > towards {
				tracks = append(tracks, track)
			}
		}
	}
	return tracks
}
