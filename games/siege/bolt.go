package siege

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	boltReach   = 170
	boltSeconds = 0.25
)

// Bolt is the picture of a stroke of lightning, a railgun's shot or a boss's beam, which has
// done its harm already.
type Bolt struct {
	from, to   mathutil.Vector
	width, age float64
	color      scene.Color
	isStraight bool
}

// Alive reports whether the bolt can still be seen.
func (l *Bolt) Alive() bool { return l.age < boltSeconds }

// Update lets the bolt fade.
func (l *Bolt) Update(seconds float64) { l.age += seconds }

// Draw draws a zigzag with a white core.
func (l *Bolt) Draw(target scene.RenderTarget) {
	left := 1 - l.age/boltSeconds
	across := mathutil.Heading(mathutil.Rotation(l.to.Sub(l.from)) + 90)
	bends, from := []float64{9, -12, 6, -8, 11, 0}, l.from
	if l.isStraight {
		bends = []float64{0}
	}
	for index, bend := range bends {
		to := mathutil.Lerp(l.from, l.to, float64(index+1)/float64(len(bends))).Add(across.Scale(bend))
		target.DrawShape(scene.Bar.Between(from, to, 2*l.width*left, l.color.Faded(0.7)))
		target.DrawShape(scene.Bar.Between(from, to, 0.6*l.width*left, scene.White))
		from = to
	}
}
