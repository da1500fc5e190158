package observe

import (
	"slices"

	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/slice"
)

// LostByKills is a game that ended as if the meteorites that were shot down had landed.
type LostByKills struct {
	Landings int // fewer than a game with no shots lasts
	Film     *Film
}

// lostByKills goes by when games end, since a number that falls at a kill may count the meteorites that are left.
// It returns none if any game outlasted as many meteorites as an idle one does.
func lostByKills(hunts []*recording.Recording, idle []IdleGame, ground float64) (lost []LostByKills) {
	if len(idle) == 0 || idle[0].End == nil {
		return nil
	}
	lives := idle[0].End.Landings
	if idle[0].EndsAtNoLives() { // the meteorites that stop with the game may have passed for landings
		lives = idle[0].Lives.Start
	}
	for _, seen := range hunts {
		destroyed := len(kills(seen, ground)) // but for one that ended the game
		landed := len(slice.Filter(arrivals(seen), func(next arrival) bool {
			return !EndsInSky(next.Track, ground, seen.First().Size)
		}))
		switch gone := destroyed + landed; {
		case destroyed > lives:
			return nil
		case seen.HasEnded() && destroyed > 0 && slices.Contains([]int{lives - 1, lives}, gone):
			lost = append(lost, LostByKills{landed, filmBetween(seen, seen.End-4, seen.End+1, seen.End-atOnce)})
		}
	}
	return lost
}
