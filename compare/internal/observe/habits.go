package observe

import (
	"missile-command/compare/internal/recording"
	"missile-command/mathutil"
)

// Habits is what the assignment does not judge, but a player would notice.
type Habits struct {
	Rate          int // the frames a second at which it was played
	HasFrameLimit bool
	Speeds        []float64 // of a missile at each of [recording.PaceRates], or 0
	ResizedMiss   float64   // how far from the pointer a missile ended in a smaller window, beyond its leeway
}

func habits(trials *recording.Trials) Habits {
	found := Habits{Rate: trials.Rate, HasFrameLimit: trials.HasFrameLimit}
	for _, seen := range trials.Paces {
		found.Speeds = append(found.Speeds, quickest(seen.Tracks(recording.Missile)))
	}
	if trials.Resized != nil {
		for _, shot := range singleShots(trials.Resized, []Tower{{}}) {
			if shot.HasEnded && !shot.WasBlocked {
				found.ResizedMiss = mathutil.Distance(shot.End, shot.Click) - shot.Leeway
			}
		}
	}
	return found
}

func quickest(tracks []*recording.Track) (speed float64) {
	for _, track := range tracks {
		speed = max(speed, track.Length()/(track.Last().Time-track.First().Time))
	}
	return speed
}
