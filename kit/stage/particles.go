package stage

import (
	"slices"

	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	gravity    = 190  // canvas units a second, each second
	drag       = 0.96 // the share of its speed that a spark keeps each tick
	labelTicks = 60
	labelRise  = 36
)

type particleKind int

const (
	spark particleKind = iota
	ember
	flash
)

type particle struct {
	kind               particleKind
	position, velocity mathutil.Vector
	radius             float64
	color              scene.Color
	age, ticks         int
}

// add drops the particle if the stage is full, so that no frame gets slow.
func (s *Stage) add(p particle) {
	if len(s.particles) < maxParticles {
		s.particles = append(s.particles, p)
	}
}

func (s *Stage) updateParticles() {
	for index := range s.particles {
		p := &s.particles[index]
		p.age++
		p.position = p.position.Add(p.velocity.Scale(scene.Step))
		if p.kind == spark {
			p.velocity = p.velocity.Scale(drag).Add(mathutil.Vector{Y: gravity * scene.Step})
		}
	}
	s.particles = slices.DeleteFunc(s.particles, func(p particle) bool { return p.age >= p.ticks })
}

func (p *particle) draw(target scene.RenderTarget) {
	const streakSeconds, streakWidth = 0.06, 3
	left := 1 - (float64(p.age)+target.Blend())/float64(p.ticks)
	at := p.position.Add(p.velocity.Scale(scene.Step * target.Blend()))
	switch p.kind {
	case spark:
		tail := at.Sub(p.velocity.Scale(streakSeconds))
		target.DrawShape(scene.Trail.Between(tail, at, streakWidth, p.color.Faded(2*left)))
	case ember:
		target.DrawShape(scene.Disc.At(at, p.radius, p.color.Faded(left)))
	case flash:
		target.DrawShape(scene.Glow.At(at, p.radius, p.color.Faded(left*left)))
	}
}

type label struct {
	text scene.Text
	age  int
}

func (s *Stage) updateLabels() {
	for index := range s.labels {
		s.labels[index].age++
	}
	s.labels = slices.DeleteFunc(s.labels, func(l label) bool { return l.age >= labelTicks })
}

func (l *label) draw(target scene.RenderTarget, calm bool) {
	left := 1 - (float64(l.age)+target.Blend())/labelTicks
	text := l.text.Colored(l.text.Color.Faded(3 * left))
	if !calm {
		text.Position.Y -= labelRise * (1 - left*left)
	}
	target.DrawShape(scene.Box.In(ui.Bounds(text).Inset(-2), art.Deep.Faded(0.7*min(3*left, 1)))) // so that it can be read on a blast
	target.DrawText(text)
}

// restOfWay returns the area that a new label must keep out of. It will rise faster than this one, so it must not start just below.
func (l label) restOfWay() mathutil.Rect {
	area, left := ui.Bounds(l.text), 1-float64(l.age)/labelTicks
	risen := labelRise * (1 - left*left)
	area.Y, area.Height = area.Y-risen, area.Height+risen
	return area
}
