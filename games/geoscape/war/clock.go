package war

// DayTicks is the length of a day. The war counts ticks of its own: several of
// them run in each of the program's ticks, or none, as the [Pace] says.
const DayTicks = 6000

// Hours returns so many of the war's ticks in whole hours, rounded up.
func Hours(ticks int) int { return (24*ticks + DayTicks - 1) / DayTicks }

// Clock is the war's time.
type Clock struct {
	Ticks int
	days  int // that the war can last
}

// Day returns the day of the war, from 1.
func (c *Clock) Day() int { return min(1+c.Ticks/DayTicks, c.days) }

// IsOut reports whether the last day has ended.
func (c *Clock) IsOut() bool { return c.Ticks >= c.days*DayTicks }

// Pace is how fast the war runs. A saved game holds its number.
type Pace int

// The paces.
const (
	Stopped Pace = 0
	Slow    Pace = 1
	Normal  Pace = 2
	Fast    Pace = 3
)

// WarTicks returns how many of the war's ticks run in one of the program's.
func (p Pace) WarTicks() int { return [...]int{Stopped: 0, Slow: 1, Normal: 5, Fast: 20}[p] }
