package siege

import (
	"math"

	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

// launcher makes enemies, and puts them into the sky.
type launcher struct {
	*environment
	tempo  *tempo
	scorer *scorer
	city   *city // to aim at
}

// launch sends one enemy of a kind, or one swarm, towards a mark. A kind with no case here flies as a [Rock].
func (l *launcher) launch(kind *Kind, from, mark mathutil.Vector) {
	switch kind {
	case splitters:
		l.sky.add(&Splitter{hostile: l.newHostile(kind, from, splittingPoint(from, mark)), launcher: l})
	case swarms:
		l.launchSwarm(from, mark)
	case ironclads, titans:
		l.sky.add(&Ironclad{l.newHostile(kind, from, mark)})
	case comets:
		l.sky.add(&Comet{hostile: l.newHostile(kind, from, mark), fuse: cometFuse})
		l.report(Happening{Kind: Warned, Position: from})
	case carriers:
		l.launchCarrier(from.X < scene.Width/2)
	case phantoms:
		l.sky.add(&Phantom{l.newHostile(kind, from, mark)})
	default:
		l.sky.add(&Rock{l.newHostile(kind, from, mark)})
	}
}

func (l *launcher) newHostile(kind *Kind, from, to mathutil.Vector) hostile {
	// A slanting flight is longer, and makes up for some of that with speed.
	slant := 1 + slantHaste*math.Abs(mathutil.Direction(from, to).X)
	return hostile{
		Meteorite:   objects.NewMeteorite(from, to, kind.speed*slant*l.enemySpeed()),
		environment: l.environment,
		tempo:       l.tempo,
		scorer:      l.scorer,
		kind:        kind,
		hitsLeft:    kind.hits,
	}
}

// enemySpeed is the factor by which tonight's enemies are faster than their kind.
func (l *launcher) enemySpeed() float64 {
	const perNight = 0.052
	speed := (1 + perNight*float64(l.night.Number-1)) * levels[l.run.Difficulty].speed
	if l.run.Challenge() >= fasterEnemies {
		speed *= challengeSpeed
	}
	return speed
}

func (l *launcher) launchSwarm(from, mark mathutil.Vector) {
	const gnats, goldenAngle, widest = 10, 137.5, 105
	for index := 1.0; index <= gnats; index++ {
		reach := widest * math.Sqrt(index/gnats)
		l.sky.add(&Gnat{hostile: l.newHostile(swarms, from, mark), angle: goldenAngle * index, reach: reach})
	}
}

func (l *launcher) launchCarrier(fromLeft bool) {
	level := max(l.between(170, 250), l.night.Ceiling()+carriers.radius)
	from, to := mathutil.Vector{X: -40, Y: level}, mathutil.Vector{X: scene.Width + 40, Y: level}
	if !fromLeft {
		from, to = to, from
	}
	l.sky.add(&Carrier{hostile: l.newHostile(carriers, from, to), launcher: l})
}

// formations are the places of rocks that fly together, close enough for a chain.
var formations = [][]mathutil.Vector{
	{{}},
	{{X: -24}, {X: 24, Y: -16}},
	{{}, {Y: -46}, {Y: -92}},
	{{}, {X: -36, Y: -30}, {X: 36, Y: -30}},
	{{X: -60}, {X: -20, Y: -22}, {X: 20, Y: -44}, {X: 60, Y: -66}},
	{{}, {X: -36, Y: -30}, {X: 36, Y: -30}, {X: -72, Y: -60}, {X: 72, Y: -60}},
	{{}, {X: 24, Y: -40}, {X: -12, Y: -70}, {X: 22, Y: -104}, {X: -14, Y: -136}, {X: 18, Y: -170}},
}

// launchFormation sends rocks in a formation. The largest come from night 4.
func (l *launcher) launchFormation(from, mark mathutil.Vector) {
	const knownAtFirst = 3
	known := formations[:min(knownAtFirst+l.night.Number, len(formations))]
	for _, place := range pick(l.random, known) {
		l.launch(rocks, from.Add(place), onCity(mark.X+place.X))
	}
}

// launchAtCity sends an enemy towards a mark that is picked at random.
func (l *launcher) launchAtCity(kind *Kind, from mathutil.Vector) {
	l.launch(kind, from, l.city.pickMark())
}
