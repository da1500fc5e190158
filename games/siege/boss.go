package siege

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
)

// BossPhases is how many phases each boss has, with an equal share of its health.
const BossPhases = 3

const (
	arrivalSeconds  = 3
	rageSeconds     = 100 // after this long its rests are half as long, so no fight lasts for ever
	signalSeconds   = 1.5
	beamSeconds     = 3.6 // the signal of a beam
	beamBreak       = 4   // the damage that stops a beam
	flinchSeconds   = 0.3 // it cannot be hurt again so soon
	dyingSeconds    = 2.4
	deathRadius     = 190
	weakPointRadius = 20
	phaseHaste      = 0.2 // it moves this much faster in each phase
	bossPoints      = 1000
)

// bossState is one step of a boss's round: it rests, signals, strikes, and rests again.
type bossState string

const (
	arriving   bossState = "arriving"
	resting    bossState = "resting"
	signalling bossState = "signalling"
	dying      bossState = "dying"
	dead       bossState = "dead"
)

// attack sends an enemy at each of some marks. With no kind it is a beam, which
// strikes at once but can be stopped while it charges.
type attack struct {
	kind  *Kind
	marks int
}

// Boss ends an act. As a [Target] it is its weak point.
type Boss struct {
	*BossKind
	health, full int
	state        bossState
	left         float64 // seconds of this state
	age          float64 // decides where it is
	turn         int
	attack       attack
	marks        []mathutil.Vector
	damage       int // taken in this state
	flinch       float64
	rage         float64 // its rests are divided by this

	// Last, because the inspector has room for only the first fields.
	*environment
	tempo    *tempo
	launcher *launcher
	city     *city
	powers   *Powers
	judge    *judge
}

// Health returns the share of its health that is left.
func (s *Boss) Health() float64 { return float64(s.health) / float64(s.full) }

// Phase returns 0, 1 or 2.
func (s *Boss) Phase() int { return min((s.full-s.health)*BossPhases/s.full, BossPhases-1) }

// StateName tells the inspector what the boss is doing.
func (s *Boss) StateName() string { return string(s.state) }

// Alive reports whether the boss is still in the sky.
func (s *Boss) Alive() bool { return s.state != dead }

// Dying reports whether it is breaking up.
func (s *Boss) Dying() bool { return s.state == dying }

// Death runs from 0 to 1 while it is dying.
func (s *Boss) Death() float64 { return 1 - s.left/dyingSeconds }

// Part returns a place on its body. Any number from 0 up will do.
func (s *Boss) Part(number int) mathutil.Vector {
	const parts = 9 // as many as the shortest serpent has
	return s.body.muzzle(s.age, number%parts)
}

// Position returns where its weak point is.
func (s *Boss) Position() mathutil.Vector { return s.Ahead(0) }

// Ahead returns where its weak point will be.
func (s *Boss) Ahead(seconds float64) mathutil.Vector {
	return s.body.weakPoint(s.age+seconds*s.pace(), s.Phase())
}

// Radius returns the size of its weak point.
func (s *Boss) Radius() float64 { return weakPointRadius }

// HitsLeft returns its health, or 0 while its weak point is covered.
func (s *Boss) HitsLeft() int {
	if s.state != arriving && (s.Beaming() || s.body.open(s)) {
		return s.health
	}
	return 0
}

// Beaming reports whether it is charging a beam.
func (s *Boss) Beaming() bool { return s.state == signalling && s.attack.kind == nil }

func (s *Boss) pace() float64 { return (1 + phaseHaste*float64(s.Phase())) * s.tempo.pace() }

// Update moves the boss, and takes its next step when one is due.
func (s *Boss) Update(seconds float64) {
	s.flinch = max(s.flinch-seconds, 0)
	if s.state != dying {
		s.age += seconds * s.pace()
		seconds *= s.tempo.pace()
	}
	s.left -= seconds
	if s.left > 0 {
		return
	}
	switch s.state {
	case arriving, resting:
		s.signal()
	case signalling:
		s.strike()
		s.rest()
	case dying:
		s.state = dead
		s.sky.addBlast(s.Position(), deathRadius, &chain{})
		points := s.run.earn(bossPoints)
		s.report(Happening{Kind: BossFell, Position: s.Position(), Name: s.night.Name, Points: points})
	}
}

// enrage shortens its rests, by how many seconds the fight has lasted.
func (s *Boss) enrage(seconds float64) { s.rage = 1 + seconds/rageSeconds }

func (s *Boss) rest() {
	s.state, s.left = resting, s.restSeconds/s.rage/levels[s.run.Difficulty].pressure
}

func (s *Boss) signal() {
	attacks := s.attacks[s.Phase()]
	s.attack, s.marks = attacks[s.turn%len(attacks)], nil
	s.turn++
	for range s.attack.marks {
		s.marks = append(s.marks, s.city.pickMark())
	}
	s.state, s.damage = signalling, 0
	s.left = s.signalLength()
	s.report(Happening{Kind: Warned, Position: s.Position()})
}

func (s *Boss) signalLength() float64 {
	if s.Beaming() {
		return beamSeconds
	}
	return signalSeconds
}

func (s *Boss) strike() {
	for index, mark := range s.marks {
		if s.Beaming() {
			s.sky.add(&Bolt{from: s.Position(), to: mark, width: 22, color: art.Danger})
			s.city.strike(mark, false)
		} else {
			s.launcher.launch(s.attack.kind, s.muzzle(index), mark)
		}
	}
	s.report(Happening{Kind: Launched, Position: s.muzzle(0), Color: art.Danger})
}

// muzzle returns where the attack on one of the marks starts.
func (s *Boss) muzzle(index int) mathutil.Vector {
	if s.Beaming() {
		return s.Position()
	}
	return s.body.muzzle(s.age, index)
}

func (s *Boss) hurt(hit hit) {
	const hitTicks, breakTicks, deathTicks = 3, 30, 60
	if s.flinch > 0 {
		return
	}
	at, phase, damage := s.Position(), s.Phase(), 1
	if hit.direct {
		damage = 2
	}
	s.health, s.damage, s.flinch = max(s.health-damage, 0), s.damage+damage, flinchSeconds
	s.clock.slowDown(hitTicks)
	s.report(Happening{Kind: BossHurt, Position: at, Count: damage})
	switch {
	case s.health == 0:
		s.state, s.left = dying, dyingSeconds
		s.clock.slowDown(deathTicks)
		s.sky.routEnemies(hit.chain)
		s.report(Happening{Kind: BossBroke, Position: at, Name: "DESTROYED"})
	case s.Phase() > phase:
		s.rest()
		s.turn = 0
		s.clock.slowDown(breakTicks)
		s.powers.launchPod(at)
		s.report(Happening{Kind: BossBroke, Position: at, Name: "IT BREAKS"})
	case s.Beaming() && s.damage >= beamBreak:
		s.rest()
		s.judge.countStoppedBeam()
		s.report(Happening{Kind: BossBroke, Position: at, Name: "BEAM STOPPED"})
	}
}
