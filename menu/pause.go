package menu

import (
	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Pause is the scene.Screen over a stopped game. Its menu's Back resumes.
// Step and Bare may be nil.
//
// Deprecated: app.Main gives every game a pause. For one of your own, use a [Menu].
type Pause struct {
	Menu Menu
	// Step advances the game by one tick. It returns the screen to go to if
	// that ended the game.
	Step func() (next scene.Screen, ended bool)
	// Bare reports whether to leave the game uncovered, for studying it.
	Bare func() bool
}

// HandleEvent resumes, steps, or works the menu.
func (p *Pause) HandleEvent(event scene.Event) scene.Screen {
	switch {
	case controls.Pauses(event) && p.Menu.Back != nil:
		return p.Menu.Back()
	case p.Step != nil && (event.Presses(".", scene.PadRightShoulder) || event.Kind == scene.KeyRepeated && event.Key == "."):
		if next, ended := p.Step(); ended {
			return next
		}
	case !p.isBare():
		return p.Menu.within(p, event)
	}
	return p
}

func (p *Pause) isBare() bool { return p.Bare != nil && p.Bare() }

// Update does nothing, and that is all there is to pausing.
func (p *Pause) Update(float64) scene.Screen { return p }

// Still reports that the screen only changes with input.
func (p *Pause) Still() bool { return true }

// Draw draws the menu, or only a banner if the game is to be left bare.
func (p *Pause) Draw(target scene.RenderTarget) {
	if !p.isBare() {
		p.Menu.Draw(target)
		return
	}
	Frame{Backdrop: p.Menu.Backdrop}.draw(target)
	banner := mathutil.Rect{X: middle - 270, Y: 10, Width: 540, Height: 32}
	art.DrawPanel(target, banner)
	text := art.Note(p.Menu.Names.Fill("PAUSED    {.} steps one tick    {p} resumes    {f3} shows the menu"), middle, banner.Center().Y, art.Warm)
	target.DrawText(text.Aligned(scene.Centered).Within(banner.Width - 16))
}
