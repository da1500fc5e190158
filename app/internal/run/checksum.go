package run

import (
	"math"

	"missile-command/mathutil"
	"missile-command/scene"
)

const ticksPerChecksum = 10

// checksums tell whether a game that is played again is the same as before. They are kept by tick.
type checksums map[int]uint64

func (c checksums) note(r *Run) {
	if r.Ticks%ticksPerChecksum == 0 {
		c[r.Ticks] = checksum(r)
	}
}

func (c checksums) agree(r *Run) bool {
	noted, isNoted := c[r.Ticks]
	return !isNoted || noted == checksum(r)
}

// checksum sums up what any game shows of itself: its score, and where its objects are.
func checksum(r *Run) uint64 {
	const multiplier = 31
	sum := uint64(r.Score())
	for object := range scene.All[scene.SceneObject](r.Game.Scene()) {
		sum = sum*multiplier + 1
		if placed, ok := object.(interface{ Position() mathutil.Vector }); ok {
			at := placed.Position()
			sum += math.Float64bits(at.X) + multiplier*math.Float64bits(at.Y)
		}
	}
	return sum
}
