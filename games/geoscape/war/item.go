package war

// Item is something that a base can buy. A saved game holds the number of a craft's kind.
type Item int

// The items. The last three are the kinds of [Craft].
const (
	Radar       Item = 0
	Hangar      Item = 1
	Interceptor Item = 2
	Bomber      Item = 3
	Lander      Item = 4

	ItemCount Item = 5
)

func (i Item) String() string {
	return [...]string{"Radar", "Hangar", "Interceptor", "Bomber", "Troop lander"}[i]
}

// Price returns what the item costs.
func (i Item) Price() int {
	return [...]int{Radar: 160, Hangar: 60, Interceptor: 150, Bomber: 140, Lander: 120}[i]
}

// reach returns how near to a saucer a craft of this kind must come.
func (i Item) reach() float64 { return [...]float64{Interceptor: 22, Bomber: 6, Lander: 16}[i] }

// Attacks reports whether a craft of this kind can shoot, bomb or salvage saucer.
func (i Item) Attacks(saucer *Saucer) bool {
	switch saucer.State {
	case Flying:
		return i == Interceptor
	case Landed:
		return i == Bomber
	case Crashed:
		return i == Bomber || i == Lander
	default:
		return false
	}
}

// Captures reports whether a craft of this kind can take saucer whole.
func (i Item) Captures(saucer *Saucer) bool { return i == Lander && saucer.State == Landed }
