package objects

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

// CooldownTicks is how long a tower must wait between two shots.
const CooldownTicks = scene.TicksPerSecond

const (
	barrelLength = 38
	barrelWidth  = 14
	domeRadius   = 19
	lampRadius   = 5
	gaugeRadius  = 12
	gaugeWidth   = 3.5
	haloRadius   = 80

	barrelFigure scene.Figure = "M 0 10 L 74 24 L 74 4 L 100 4 L 100 96 L 74 96 L 74 76 L 0 90"
	plinthFigure scene.Figure = "M 28 50 L 72 50 L 80 76 L 94 80 L 100 100 L 0 100 L 6 80 L 20 76"

	steelColor   scene.Color = 0x8FA3CCFF
	plinthColor  scene.Color = 0x35426EFF
	domeColor    scene.Color = 0x1A2244FF
	coolingColor scene.Color = 0xFFB454FF
)

// TowerHeight is how far a tower's position lies above the ground.
const TowerHeight = 36

// Tower fires missiles, and must cool down after each.
type Tower struct {
	position     mathutil.Vector
	aim          mathutil.Vector
	coolingTicks int
	chosen       bool
}

// NewTower returns a tower that is ready and aims straight up. Its position
// is the point around which the barrel turns.
func NewTower(position mathutil.Vector) *Tower {
	return &Tower{position: position, aim: mathutil.Vector{Y: -1}}
}

// Position returns the point around which the barrel turns.
func (t *Tower) Position() mathutil.Vector { return t.position }

// Ready reports whether the tower has cooled down.
func (t *Tower) Ready() bool { return t.coolingTicks == 0 }

// CoolingTicks returns how long the tower must still wait.
func (t *Tower) CoolingTicks() int { return t.coolingTicks }

// Aim turns the barrel towards point. A chosen tower lights up, to show that
// the next shot would be its own.
func (t *Tower) Aim(point mathutil.Vector, chosen bool) {
	t.chosen = chosen
	if point != t.position {
		t.aim = mathutil.Direction(t.position, point)
	}
}

// Fire returns a missile on its way to destination, and starts the cooldown.
// While the tower is cooling it does nothing and reports false.
func (t *Tower) Fire(destination mathutil.Vector, speed float64) (Missile, bool) {
	if !t.Ready() {
		return Missile{}, false
	}
	t.coolingTicks = CooldownTicks
	muzzle := mathutil.MoveTowards(t.position, destination, barrelLength)
	return NewMissile(muzzle, destination, speed), true
}

// Update lets the tower cool.
func (t *Tower) Update(float64) {
	t.coolingTicks = max(t.coolingTicks-1, 0)
}

// Alive is always true: nothing destroys a tower.
func (t *Tower) Alive() bool { return true }

// Draw draws the tower, with a gauge that fills as it cools.
func (t *Tower) Draw(target scene.RenderTarget) {
	barrelColor := steelColor
	if t.chosen {
		barrelColor = friendlyColor
		target.DrawShape(scene.Glow.At(t.position, haloRadius, friendlyColor.Faded(0.5)))
	}
	muzzle := t.position.Add(t.aim.Scale(barrelLength))
	target.DrawShape(barrelFigure.Between(t.position, muzzle, barrelWidth, barrelColor))
	target.DrawShape(plinthFigure.At(t.position, TowerHeight, plinthColor))
	target.DrawShape(scene.Disc.At(t.position, domeRadius, barrelColor))
	target.DrawShape(scene.Disc.At(t.position, domeRadius-2, domeColor))
	t.drawGauge(target)
}

func (t *Tower) drawGauge(target scene.RenderTarget) {
	gauge := scene.Ring{Center: t.position, Radius: gaugeRadius, Width: gaugeWidth, Color: coolingColor}
	if t.Ready() {
		gauge.Color = friendlyColor
		target.DrawShape(scene.Disc.At(t.position, lampRadius, scene.White))
	}
	const top = -90
	gauge.DrawArc(target, top, 360*(1-float64(t.coolingTicks)/CooldownTicks))
}
