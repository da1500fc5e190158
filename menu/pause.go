package menu

import (
	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Pause is the scene.Screen over a stopped game. Its menu's Back resumes.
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
	case controls.Pauses(event):
		return p.Menu.Back()
	case event.Presses(".", scene.PadRightShoulder), event.Kind == scene.KeyRepeated && event.Key == ".":
		if next, ended := p.Step(); ended {
			return next
		}
	case !p.Bare():
		return p.Menu.within(p, event)
	}
	return p
}

// Update does nothing, and that is all there is to pausing.
func (p *Pause) Update(float64) scene.Screen { return p }

// Still reports that the screen only changes with input.
func (p *Pause) Still() bool { return true }

// Draw draws the menu, or only a banner if the game is to be left bare.
func (p *Pause) Draw(target scene.RenderTarget) {
	if !p.Bare() {
		p.Menu.Draw(target)
		return
	}
	p.Menu.Backdrop.Draw(target)
	banner := mathutil.Rect{X: middle - 270, Y: 10, Width: 540, Height: 32}
	art.DrawPanel(target, banner)
	text := art.Note("PAUSED    . steps one tick    P resumes    F3 shows the menu", middle, banner.Center().Y, art.Warm)
	text.Align, text.MaxWidth = scene.Centered, banner.Width-16
	target.DrawText(text)
}
