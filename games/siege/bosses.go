package siege

import (
	"math"

	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// BossKind is what sets one boss apart from the others.
type BossKind struct {
	Advice      string
	body        body
	health      int
	restSeconds float64              // between attacks, at first
	attacks     [BossPhases][]attack // used in turn
	colors      [BossPhases]scene.Color
}

// body is a boss's shape and movement. Both follow from its age alone.
type body interface {
	weakPoint(age float64, phase int) mathutil.Vector
	muzzle(age float64, index int) mathutil.Vector
	open(boss *Boss) bool
	draw(target scene.RenderTarget, boss *Boss, color scene.Color)
}

var (
	hiveBoss = &BossKind{
		Advice: "Hit the glowing spot. It shows after each attack.", body: hive{}, health: 66, restSeconds: 3,
		colors: [...]scene.Color{0xC89A48FF, 0xD8683CFF, 0xE8384CFF},
		attacks: [...][]attack{
			{{rocks, 3}, {swarms, 1}},
			{{nil, 1}, {swarms, 2}, {rocks, 4}},
			{{splitters, 3}, {nil, 1}, {swarms, 2}, {rocks, 5}},
		},
	}
	serpentBoss = &BossKind{
		Advice: "Hit the glowing tail. It follows the path of the head.", body: serpent{}, health: 99, restSeconds: 2,
		colors: [...]scene.Color{0xA868E8FF, 0xD050B0FF, 0xE8384CFF},
		attacks: [...][]attack{
			{{rocks, 5}, {ironclads, 2}},
			{{comets, 2}, {splitters, 3}, {nil, 1}},
			{{nil, 2}, {ironclads, 2}, {comets, 2}, {rocks, 6}},
		},
	}
	eclipseBoss = &BossKind{
		Advice: "Hit the glowing moon as it passes in front, and at last the eye.", body: eclipse{}, health: 99, restSeconds: 1.3,
		colors: [...]scene.Color{0xFFC56BFF, 0xFF7A33FF, 0xFF4060FF},
		attacks: [...][]attack{
			{{rocks, 7}, {phantoms, 2}, {swarms, 3}},
			{{nil, 2}, {comets, 3}, {ironclads, 3}, {splitters, 4}},
			{{nil, 3}, {rocks, 8}, {phantoms, 2}, {nil, 3}, {comets, 3}, {swarms, 3}},
		},
	}
)

// The campaign's bosses are the same with less health, and with attacks that suit their act.
var (
	earlyHive    = hiveBoss.with(45, 3, hiveBoss.attacks)
	earlySerpent = serpentBoss.with(54, 3, [...][]attack{
		{{rocks, 3}, {splitters, 1}},
		{{rocks, 4}, {nil, 1}, {splitters, 2}},
		{{nil, 1}, {splitters, 3}, {swarms, 2}, {rocks, 5}},
	})
	lateSerpent = serpentBoss.with(78, 2, serpentBoss.attacks)
	lateHive    = hiveBoss.with(66, 2.2, [...][]attack{
		{{swarms, 3}, {ironclads, 2}},
		{{nil, 2}, {swarms, 3}, {comets, 2}, {rocks, 6}},
		{{splitters, 4}, {nil, 2}, {ironclads, 2}, {swarms, 4}},
	})
	campaignEclipse = eclipseBoss.with(84, 1.3, eclipseBoss.attacks)
)

func (k BossKind) with(health int, restSeconds float64, attacks [BossPhases][]attack) *BossKind {
	k.health, k.restSeconds, k.attacks = health, restSeconds, attacks
	return &k
}

// healthIn returns the boss's full health in a night. It grows each time that the acts come round.
func (k *BossKind) healthIn(night Night, challenge int) int {
	laps := (night.Number - 1) / LastNight
	health := k.health * (1 + laps)
	if challenge >= tougherBosses {
		health = health * challengeHealth / 3
	}
	return health
}

// DrawPortrait draws the boss within radius of a point.
func (k *BossKind) DrawPortrait(target scene.RenderTarget, at mathutil.Vector, radius float64) {
	switch k.body.(type) {
	case hive:
		target.DrawShape(hullFigure.In(mathutil.Rect{X: at.X - 2*radius, Y: at.Y - 0.75*radius, Width: 4 * radius, Height: 1.5 * radius}, k.colors[0]))
	case serpent:
		target.DrawShape(headFigure.At(at, radius, k.colors[0]).Turned(90))
	default:
		scene.Ring{Center: at, Radius: radius, Width: 4, Color: k.colors[0]}.Draw(target)
		target.DrawShape(eyeFigure.At(at, 0.7*radius, k.colors[0]))
	}
}

// hover returns the given place, or one above it while a boss is still arriving.
func hover(age, x, y float64) mathutil.Vector {
	const height = 380
	away := max(1-age/arrivalSeconds, 0)
	return mathutil.Vector{X: x, Y: y - height*away*away}
}

// hive is a ship whose hatch stays open after it has launched. It loses a pair
// of cells with each phase.
type hive struct{}

const (
	hullFigure scene.Figure = "M 0 50 L 16 34 L 32 28 L 40 4 L 60 4 L 68 28 L 84 34 L 100 50 L 86 62 L 66 66 L 60 92 L 40 92 L 34 66 L 14 62" +
		" S 22 M 4 50 L 17 38 L 33 32 L 41 9 L 59 9 L 67 32 L 83 38 L 96 50 L 85 58 L 65 62 L 59 87 L 41 87 L 35 62 L 15 58" +
		" S 55 M 10 48 L 90 48 L 90 51 L 10 51 S 100 M 42 24 L 48.5 34 L 43.5 38 M 58 24 L 56.5 38 L 51.5 34"
	cellFigure scene.Figure = "M 50 0 L 93 25 L 93 75 L 50 100 L 7 75 L 7 25 S 25 M 50 10 L 84 30 L 84 70 L 50 90 L 16 70 L 16 30 S 80 O 50 50 14"
)

func (hive) center(age float64) mathutil.Vector {
	return hover(age, scene.Width/2+330*math.Sin(0.3*age), 140+14*math.Sin(0.9*age))
}

func (h hive) weakPoint(age float64, _ int) mathutil.Vector {
	return h.center(age).Add(mathutil.Vector{Y: 44})
}

func (h hive) muzzle(age float64, index int) mathutil.Vector {
	return h.center(age).Add(mathutil.Vector{X: []float64{-70, 70, -116, 116, 0}[index%5], Y: 34})
}

func (hive) open(boss *Boss) bool { return boss.state == resting }

func (h hive) draw(target scene.RenderTarget, boss *Boss, color scene.Color) {
	center := h.center(boss.age)
	for pair := range BossPhases - boss.Phase() {
		for _, side := range []float64{-1, 1} {
			out := float64(pair)
			target.DrawShape(cellFigure.At(center.Add(mathutil.Vector{X: side * (72 + 42*out), Y: 34 - 9*out}), 24, color))
		}
	}
	target.DrawShape(hullFigure.In(mathutil.Rect{X: center.X - 180, Y: center.Y - 66, Width: 360, Height: 132}, color))
	target.DrawShape(cellFigure.At(boss.Position(), 28, color))
}

// serpent is a line of segments, each where the head was a moment before. It
// gets shorter with each phase.
type serpent struct{}

const (
	headFigure scene.Figure = "M 100 38 L 70 46 L 70 54 L 100 62 L 66 80 L 38 80 L 4 100 L 16 64 L 6 50 L 16 36 L 4 0 L 38 20 L 66 20" +
		" S 30 M 62 50 L 50 74 L 26 70 L 20 50 L 26 30 L 50 26 S 100 M 54 38 L 40 44 L 36 32 M 54 62 L 36 68 L 40 56"
	scaleFigure scene.Figure = "M 96 50 L 70 80 L 44 82 L 14 100 L 22 68 L 8 50 L 22 32 L 14 0 L 44 18 L 70 20 S 28 M 84 50 L 66 72 L 32 70 L 20 50 L 32 30 L 66 28"
)

func (serpent) segment(age float64, index int) mathutil.Vector {
	const lag = 0.27
	then := age - lag*float64(index)
	return hover(then, scene.Width/2+450*math.Sin(0.36*then), 190+85*math.Cos(1.08*then+0.8))
}

func (serpent) length(phase int) int { return 16 - 4*phase }

func (s serpent) weakPoint(age float64, phase int) mathutil.Vector {
	return s.segment(age, s.length(phase))
}

func (s serpent) muzzle(age float64, index int) mathutil.Vector { return s.segment(age, index) }

func (serpent) open(*Boss) bool { return true }

func (s serpent) draw(target scene.RenderTarget, boss *Boss, color scene.Color) {
	for index := s.length(boss.Phase()); index >= 0; index-- {
		at, figure, radius := s.segment(boss.age, index), scaleFigure, 34-0.7*float64(index)
		if index == 0 {
			figure, radius = headFigure, 48
		}
		heading := mathutil.Rotation(s.segment(boss.age+scene.Step, index).Sub(at))
		target.DrawShape(figure.At(at, radius, color).Turned(heading))
	}
}

// eclipse is a black sun. Its weak point is a moon that hides behind it, and in the
// last phase an eye that opens only to attack.
type eclipse struct{}

const (
	sunRadius  = 84
	orbitSpeed = 0.8 // radians a second

	rayFigure scene.Figure = "M 0 0 L 100 50 L 0 100"
	eyeFigure scene.Figure = "M 0 50 Q 50 -40 100 50 Q 50 140 0 50"
)

func (eclipse) center(age float64) mathutil.Vector {
	return hover(age, scene.Width/2+200*math.Sin(0.22*age), 180)
}

func (e eclipse) weakPoint(age float64, phase int) mathutil.Vector {
	if phase == BossPhases-1 {
		return e.center(age)
	}
	sine, cosine := math.Sincos(orbitSpeed * age)
	return e.center(age).Add(mathutil.Vector{X: 190 * cosine, Y: 62*sine + 26*cosine})
}

func (e eclipse) muzzle(age float64, index int) mathutil.Vector {
	return e.center(age).Add(mathutil.Heading(10 + math.Mod(62*float64(index), 170)).Scale(sunRadius))
}

func (eclipse) open(boss *Boss) bool {
	if boss.Phase() == BossPhases-1 {
		return boss.state == signalling
	}
	return math.Sin(orbitSpeed*boss.age) > -0.4
}

func (e eclipse) draw(target scene.RenderTarget, boss *Boss, color scene.Color) {
	center, phase := e.center(boss.age), float64(boss.Phase())
	target.DrawShape(scene.Disc.At(boss.Position(), 0.7*weakPointRadius, art.Muted))
	for angle := 0.0; angle < 360; angle += 15 {
		out, length := mathutil.Heading(angle+8*boss.age), 24+9*phase+14*math.Sin(3*boss.age+angle)
		target.DrawShape(rayFigure.Between(center.Add(out.Scale(sunRadius-4)), center.Add(out.Scale(sunRadius+length)), 22, color.Faded(0.75)))
	}
	target.DrawShape(scene.Disc.At(center, sunRadius, art.Deep))
	scene.Ring{Center: center, Radius: sunRadius, Width: 4, Color: color}.Draw(target)
	height := 6 + 8*phase // the eye opens a little more with each phase
	if boss.Phase() == BossPhases-1 && boss.HitsLeft() > 0 {
		height = 84
	}
	target.DrawShape(eyeFigure.In(mathutil.Rect{X: center.X - 66, Y: center.Y - height/2, Width: 132, Height: height}, color))
}
