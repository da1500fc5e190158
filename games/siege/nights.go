package siege

// The siege has three acts, and the last night of each has a boss.
const (
	NightsPerAct = 4
	LastNight    = 3 * NightsPerAct
)

// Night is the plan of one night.
type Night struct {
	Number   int
	Name     string
	Newcomer *Kind   // it comes first, and alone
	Mix      []*Kind // each attack is drawn from these
	Boss     *BossKind
	Weather  Weather
	Reward   Reward
	pressure float64 // the threat that arrives in a second: see [Kind]
}

var nights = [LastNight]Night{
	{Name: "First Stones", pressure: 0.88, Newcomer: rocks, Mix: []*Kind{rocks}},
	{Name: "Shatterfall", pressure: 1.3, Newcomer: splitters, Mix: []*Kind{rocks, rocks, splitters}},
	{Name: "The Humming", pressure: 1.48, Newcomer: swarms, Mix: []*Kind{rocks, rocks, splitters, swarms, swarms}},
	{Name: "The Hive", pressure: 0.7, Boss: hiveBoss, Mix: []*Kind{rocks}},

	{Name: "Iron Rain", pressure: 2.15, Newcomer: ironclads, Mix: []*Kind{rocks, rocks, splitters, swarms, ironclads, ironclads}},
	{Name: "Long Tails", pressure: 2.45, Newcomer: comets, Mix: []*Kind{rocks, rocks, splitters, swarms, ironclads, comets, comets}},
	{Name: "The Fleet", pressure: 2.6, Newcomer: carriers, Mix: []*Kind{rocks, rocks, splitters, swarms, ironclads, comets, carriers}},
	{Name: "The Serpent", pressure: 1.65, Boss: serpentBoss, Mix: []*Kind{rocks, rocks, swarms}},

	{Name: "Ghost Light", pressure: 3.7, Newcomer: phantoms, Mix: []*Kind{rocks, rocks, splitters, swarms, ironclads, phantoms, phantoms}},
	{Name: "Firestorm", pressure: 4.7, Mix: []*Kind{rocks, rocks, rocks, splitters, splitters, swarms, swarms, comets, comets}},
	{Name: "The Long Night", pressure: 5.6, Mix: []*Kind{rocks, rocks, splitters, swarms, ironclads, comets, carriers, phantoms}},
	{Name: "The Eclipse", pressure: 4.1, Boss: eclipseBoss, Mix: []*Kind{rocks, rocks, splitters, swarms}},
}

// NightOf returns the plan of a classic night, counted from 1. After the ending the
// acts come round again, with every kind of enemy and ever more of them.
func NightOf(number int) Night {
	const growth = 0.09 // with each night after the last
	night := nights[(number-1)%LastNight]
	night.Number = number
	if number > LastNight {
		model := nights[LastNight-2]
		if night.Boss != nil {
			model = nights[LastNight-1]
		}
		night.Newcomer, night.Mix = nil, append([]*Kind{night.Mix[len(night.Mix)-1]}, model.Mix...)
		night.pressure = model.pressure * (1 + growth*float64(number-LastNight))
	}
	return night
}

// Act returns 0, 1 or 2.
func (n Night) Act() int { return (n.Number - 1) % LastNight / NightsPerAct }
