// Package stage holds the passing effects that every game can ask for: sparks,
// flashes, floating points, screen shake and sound. It has a random source of
// its own and tells a game nothing, so it cannot change one.
package stage

import (
	"math/rand/v2"

	"missile-command/kit/art"
	"missile-command/kit/sound"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	maxParticles  = 700
	maxLabels     = 24
	strongestJolt = 12   // canvas units
	shakeDecay    = 0.88 // the share of a shake that is left after a tick
)

// Stage shows and plays effects. Positions are on the canvas. The zero value is
// silent, and shows every effect.
type Stage struct {
	// OnMark, if set, is told of each [Stage.Mark]. The program sets it.
	OnMark func(what string, color scene.Color)

	speaker   sound.Speaker
	calm      func() bool
	source    rand.PCG
	particles []particle
	labels    []label
	shake     float64
	jolt      mathutil.Vector
}

// New returns an empty stage. While calm reports true, there is no shake, no
// flash, and fewer sparks. Both arguments may be nil.
func New(speaker sound.Speaker, calm func() bool) *Stage {
	return &Stage{speaker: speaker, calm: calm}
}

// Play starts a sound.
func (s *Stage) Play(effect sound.Effect) {
	if s.speaker != nil {
		s.speaker.Play(effect)
	}
}

// PlayAt starts a sound that comes from a point, as far as the speaker can do that.
func (s *Stage) PlayAt(effect sound.Effect, at mathutil.Vector) {
	if stereo, ok := s.speaker.(sound.Stereo); ok {
		stereo.PlayPanned(effect, 2*scene.Canvas().Clamp(at).X/scene.Width-1)
	} else {
		s.Play(effect)
	}
}

// Mark notes in the inspector's log and on its timeline that something has happened now.
// Give a faded colour to what happens often, and its mark is a small one.
func (s *Stage) Mark(what string, color scene.Color) {
	if s.OnMark != nil {
		s.OnMark(what, color)
	}
}

// Calm reports whether the player has asked for reduced motion and flashes.
func (s *Stage) Calm() bool { return s.calm != nil && s.calm() }

// Sparks throws count sparks out from a point, at up to speed units a second.
func (s *Stage) Sparks(at mathutil.Vector, count int, speed float64, color scene.Color) {
	const calmShare = 4
	if s.Calm() {
		count /= calmShare
	}
	for range count {
		velocity := s.anyDirection().Scale(speed * (0.25 + 0.75*s.random().Float64()))
		s.add(particle{kind: spark, position: at, velocity: velocity, color: color, ticks: 22 + s.random().IntN(26)})
	}
}

// Ember leaves a glowing speck that drifts a little and fades.
func (s *Stage) Ember(at mathutil.Vector, color scene.Color) {
	if !s.Calm() {
		s.add(particle{kind: ember, position: at, velocity: s.anyDirection().Scale(22), radius: 1.7, color: color, ticks: 40})
	}
}

// Flash lights up a circle for a moment.
func (s *Stage) Flash(at mathutil.Vector, radius float64, color scene.Color) {
	if !s.Calm() {
		s.add(particle{kind: flash, position: at, radius: radius, color: color, ticks: 26})
	}
}

// Float lets a short text rise from a point, or from the nearest one at which it covers no other.
// If there is none nearby, the text is left out.
func (s *Stage) Float(at mathutil.Vector, color scene.Color, content string) {
	const margin, reach = 8, 64
	text := art.Strong(content, at.X, at.Y, color).Sized(20).Aligned(scene.Centered)
	places := ui.Labels{Area: mathutil.Rect{Y: 2 * labelRise, Width: scene.Width, Height: scene.Height - 3*labelRise}.Inset(margin)} // clear of a HUD
	for _, other := range s.labels {
		places.Reserve(other.restOfWay())
	}
	place, found := places.Place(ui.Bounds(text).Inset(-3), reach)
	if text.Position = place.Center(); found && len(s.labels) < maxLabels {
		s.labels = append(s.labels, label{text: text})
	}
}

// Shake jolts the picture by up to strength canvas units.
func (s *Stage) Shake(strength float64) {
	s.shake = min(max(s.shake, strength), strongestJolt)
}

// View returns the view that shakes the picture.
func (s *Stage) View() scene.View {
	if s.Calm() {
		return scene.View{Zoom: 1}
	}
	return scene.View{Offset: s.jolt, Zoom: 1}
}

// Still reports whether every effect has died away.
func (s *Stage) Still() bool {
	return len(s.particles) == 0 && len(s.labels) == 0 && s.shake == 0
}

// Update advances every effect by one tick.
func (s *Stage) Update() {
	const faintestShake = 0.3
	s.updateParticles()
	s.updateLabels()
	s.shake *= shakeDecay
	if s.shake < faintestShake {
		s.shake = 0
	}
	s.jolt = s.anyDirection().Scale(s.shake)
}

// Draw draws every effect.
func (s *Stage) Draw(target scene.RenderTarget) {
	for index := range s.particles {
		s.particles[index].draw(target)
	}
	for index := range s.labels {
		s.labels[index].draw(target, s.Calm())
	}
}

func (s *Stage) random() *rand.Rand { return rand.New(&s.source) }

func (s *Stage) anyDirection() mathutil.Vector {
	return mathutil.Heading(360 * s.random().Float64())
}
