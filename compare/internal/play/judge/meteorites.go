package judge

import (
	"math"
	"slices"

	"missile-command/compare/internal/play/frames"
	"missile-command/compare/internal/result"
	"missile-command/mathutil"
)

// meteoriteFlight is E9.
func meteoriteFlight(g game) result.Judgement {
	const fewestMeteorites, shortestPath, sameAngle, variedAngles = 5, 100, 1, 5
	var tracks []*frames.Track
	for _, flights := range slices.Concat(g.hunts, g.shots, []frames.Flights{g.watch}) {
		tracks = append(tracks, filter(flights.Meteorites, func(track *frames.Track) bool {
			return mathutil.Distance(track.First().At, track.Last().At) > shortestPath
		})...)
	}
	if len(tracks) < fewestMeteorites {
		return notChecked("Too few meteorites were seen: %d.", len(tracks))
	}
	var angles []float64
	for _, track := range tracks {
		way := track.Last().At.Sub(track.Samples[1].At)
		angles = append(angles, math.Atan2(way.X, way.Y)*180/math.Pi)
	}
	spread := slices.Max(angles) - slices.Min(angles)
	switch {
	case share(tracks, func(track *frames.Track) bool { return track.Bend() > nearEnough+track.Size }) > 0.5:
		return notMet("Most of %d meteorites flew in a curve. A meteorite must fly straight.", len(tracks))
	case share(angles, func(angle float64) bool { return math.Abs(angle-angles[0]) < sameAngle }) == 1:
		return notMet("All %d meteorites fell at the same angle, %.0f° from straight down. The direction must be random.", len(tracks), math.Abs(angles[0]))
	case share(tracks, func(track *frames.Track) bool { return track.Bend() < nearEnough/2+track.Size/2 }) < 0.9 || spread < variedAngles:
		return notChecked("The paths of %d meteorites were not clearly straight, or their angles differed little.", len(tracks))
	case len(g.watch.Landings) == 0 || share(tracks, func(track *frames.Track) bool { return track.First().At.Y < g.watch.Size.Y/3 }) < 0.9:
		return notChecked("The meteorites flew straight, but were not seen to go from the sky to the ground.")
	default:
		return met("%d meteorites fell from the sky in straight lines, at angles from %.0f° to %.0f°.", len(tracks), slices.Min(angles), slices.Max(angles))
	}
}
