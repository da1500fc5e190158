package missilecommand

import (
	"missile-command/objects"
	"missile-command/scene"
)

// The sky stays empty for this long while a round is announced.
const announcementTicks = 2 * scene.TicksPerSecond

// Round returns the number of the round, from 1. Without the Rounds extra the
// whole battle is round 1.
func (b *Battle) Round() int {
	if !b.extras.Rounds {
		return 1
	}
	return b.storm.level
}

// meteoritesLeft counts the round's meteorites that are still to be dealt with.
func (b *Battle) meteoritesLeft() int {
	return b.storm.waiting + scene.Count[objects.Enemy](&b.scene)
}

// roundIsWon reports whether it is time for a harder storm. An endless storm
// does not wait for the sky to clear.
func (b *Battle) roundIsWon() bool {
	if !b.extras.Rounds {
		return b.storm.waiting == 0
	}
	return b.meteoritesLeft() == 0
}

// beginRound makes the storm harder. Without the Rounds extra it does so
// unannounced, and the player sees one endless storm.
func (b *Battle) beginRound() {
	b.storm.intensify()
	if b.extras.Rounds {
		b.storm.holdFor(announcementTicks)
		b.report(Happening{Kind: RoundBegan})
	}
}
