package war

const (
	// LiftTicks is how long a recovery ship needs to make a wreck fly.
	LiftTicks = 600

	rescuerSpeed = 5
)

// RescuerState is what a recovery ship is doing. A saved game holds its number.
type RescuerState int

// The states of a recovery ship.
const (
	Inbound  RescuerState = 0 // to the wreck
	Lifting  RescuerState = 1 // until the wreck flies again
	Leaving  RescuerState = 2 // by the nearest edge of the map
	Departed RescuerState = 3
)

func (s RescuerState) String() string {
	return [...]string{"inbound", "lifting", "leaving", "departed"}[s]
}

// Rescuer is the aliens' recovery ship. Nothing can harm it: the way to stop
// it is to reach the wreck first.
type Rescuer struct {
	Body
	State      RescuerState
	StateTicks int
	wreck      *Saucer // nil once it is leaving

	bases *Bases
}

// Alive is true until the ship has left the map.
func (r *Rescuer) Alive() bool { return r.State != Departed }

// Detected reports whether the ship is in range of a radar. It is too large to miss.
func (r *Rescuer) Detected() bool { return r.bases.cover(r.position) }

func (r *Rescuer) leave() { r.State, r.StateTicks, r.wreck = Leaving, 0, nil }

// updateRescuer runs a recovery ship's state machine.
func (a *Aliens) updateRescuer(ship *Rescuer, seconds float64) {
	ship.StateTicks++
	switch {
	case ship.State == Inbound && ship.flyTo(ship.wreck.position, rescuerSpeed*seconds):
		ship.State, ship.StateTicks = Lifting, 0
	case ship.State == Lifting && ship.StateTicks >= LiftTicks:
		a.news.announce(Rescued, ship.position)
		a.takeOff(ship.wreck) // which sends this ship away too
	case ship.State == Leaving && ship.flyTo(nearestEdge(ship.position), rescuerSpeed*seconds):
		ship.State = Departed
	}
}
