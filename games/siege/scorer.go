package siege

import "missile-command/mathutil"

const highestMultiplier = 20

var (
	lightningJumps = scale(lightning, 0, 2, 3, 4)
	volatileScale  = scale(volatile, 1, 1.33, 1.65, 2)
)

// chain counts the kills that follow from one shot. Once it has more of them
// than the multiplier, it raises the multiplier by one.
type chain struct {
	kills    int
	rewarded bool
}

// scorer does all that follows from a kill.
type scorer struct {
	*environment
	judge *judge
}

// countKill scores an enemy, and lets it blast in its turn.
func (s *scorer) countKill(kind *Kind, at mathutil.Vector, chain *chain) {
	const heavyKillTicks, longChainTicks, longChain = 5, 12, 20
	chain.kills++
	s.run.Kills++
	s.run.BestChain = max(s.run.BestChain, chain.kills)
	points := s.run.earn(kind.points)
	s.report(Happening{
		Kind: Killed, Position: at, Radius: kind.blast, Color: kind.Color, Points: points, Count: chain.kills,
	})
	if chain.kills > s.run.Multiplier && !chain.rewarded && s.run.Multiplier < highestMultiplier {
		chain.rewarded = true
		s.run.Multiplier++
		s.judge.noteMultiplier()
		s.report(Happening{Kind: Multiplied, Position: at, Count: s.run.Multiplier})
	}
	if chain.kills >= highestMultiplier { // no shorter chain earns one
		s.judge.award()
	}
	if kind.hits > 1 {
		s.clock.slowDown(heavyKillTicks)
	}
	if chain.kills == longChain {
		s.clock.slowDown(longChainTicks)
	}
	s.sky.addBlast(at, kind.blast*s.run.value(volatileScale), chain)
	if chain.kills == 1 && s.run.Has(lightning) {
		s.sky.throwLightning(at, int(s.run.value(lightningJumps)), chain)
	}
}
