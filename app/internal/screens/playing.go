package screens

import (
	"fmt"

	"missile-command/app/internal/inspector"
	"missile-command/app/internal/notices"
	"missile-command/app/internal/run"
	"missile-command/app/internal/store"
	"missile-command/internal/scores"
	"missile-command/kit/controls"
	"missile-command/menu"
	"missile-command/scene"
)

// Playing is the screen on which a run is played.
type Playing struct {
	View
	keeper  *store.Keeper
	pages   *Pages
	notices *notices.Notices
	exits   exits
}

// exits are the ways out of a game.
type exits struct {
	ended   func() scene.Screen
	restart func() scene.Screen
	leave   menu.Item
}

// HandleEvent pauses, or passes the player's input on to the run.
func (p *Playing) HandleEvent(event scene.Event) scene.Screen {
	if p.pausesOn(event) {
		// Keys may be released during the pause, where the game would not see it.
		p.Run.HandleEvent(scene.Event{Kind: scene.FocusLost})
		p.keeper.Save()
		return newPause(p, event)
	}
	taken := p.operateOverlay(event)
	if !taken {
		p.Run.HandleEvent(event)
	}
	return p
}

func (p *Playing) pausesOn(event scene.Event) bool {
	switch {
	case clicksCorner(event), p.showsTimeline() && asksForTimeline(event):
		return true
	case !p.Run.Mode.ByPerson():
		return controls.Pauses(event) || event.Presses(scene.KeySpace)
	case event.Presses(scene.KeyEscape) && p.Run.WantsEscape():
		return false
	default:
		return controls.Pauses(event) || event.Kind == scene.FocusLost
	}
}

// asksForTimeline reports whether event is one that needs the game to stand still.
func asksForTimeline(event scene.Event) bool {
	return event.Presses(",", ".", "[", "]") || inspector.Bar().PressedBy(event) || inspector.PauseButton().PressedBy(event)
}

// Draw draws the game, and the button that pauses it.
func (p *Playing) Draw(target scene.RenderTarget) {
	p.View.Draw(target)
	drawCornerButton(target, p.inspector.Pointer)
}

// NeedsArrow reports whether the mouse is wanted for something other than the game.
func (p *Playing) NeedsArrow() bool { return p.inspector.Visible || isInCorner(p.inspector.Pointer) }

// operateOverlay works the speed and the inspector's panel, and reports whether
// event was meant for them. A click on an object chooses it, and goes on to the game.
func (p *Playing) operateOverlay(event scene.Event) bool {
	overlay := p.inspector
	if controls.FromMouse(event) {
		overlay.Pointer = event.Position
	}
	switch {
	case !p.showsTimeline():
		return false
	case inspector.SlowerButton().PressedBy(event):
		p.timeline.ChangeSpeed(-1)
	case inspector.FasterButton().PressedBy(event):
		p.timeline.ChangeSpeed(1)
	case overlay.Visible && event.Presses(scene.WheelUp, scene.WheelDown) && overlay.Covers(overlay.Pointer, p.subject()):
		overlay.ChooseNext(map[scene.Key]int{scene.WheelUp: -1, scene.WheelDown: 1}[event.Key], p.subject())
	case overlay.Visible && event.Presses(scene.MouseLeft):
		return overlay.Click(event.Position, p.subject())
	default:
		return false
	}
	return true
}

// Update runs the ticks that are due at the chosen speed: usually one.
func (p *Playing) Update(float64) scene.Screen {
	if !p.showsTimeline() {
		p.timeline.ResetSpeed()
	}
	if p.timeline.GivesAdvantage() {
		p.beginPractice()
	}
	for range p.timeline.TakeTicks() {
		p.tick()
		if p.Run.Finished() {
			return p.exits.ended()
		}
	}
	return p
}

func (p *Playing) tick() {
	p.timeline.Step()
	if !p.Run.Finished() {
		p.keeper.SaveIfDue()
	}
}

// resume goes on from the tick that is shown.
func (p *Playing) resume() scene.Screen {
	if p.Run.IsRewound() {
		p.beginPractice()
	}
	p.followSeek(func() error { p.timeline.PlayOn(); return nil })
	return p
}

// followSeek calls seek. If that builds the game anew, the inspector finds its object in the new scene.
func (p *Playing) followSeek(seek func() error) {
	before := p.subject()
	if err := seek(); err != nil {
		p.notices.Notify(fmt.Sprintf("This game cannot be rewound, so it stays as it was: %v. Its rules may use only the seed and the input.", err))
	}
	if after := p.subject(); after.Scene != before.Scene {
		p.inspector.Follow(before, after)
	}
}

// beginPractice ends the real game, as if it had been left, and goes on with one that does not count.
func (p *Playing) beginPractice() {
	if p.Run.Mode != run.Live {
		return
	}
	p.keeper.Save()
	kept := ""
	if p.keeper.CanContinue() {
		kept = " Your saved game waits where it was."
	}
	placing := p.stop(store.Left)
	if placing != nil && placing.Err == nil {
		kept = " Your score until now is kept."
	}
	p.Run.Mode = run.Practice
	if p.Run.Medals.SetRecord != nil {
		p.Run.Medals.SetRecord(nil)
	}
	p.notices.Show("This is now a practice game, which earns no score." + kept)
}

func (p *Playing) stop(reason store.Reason) *scores.Placing {
	defer p.pages.Store.CloseSlot()
	return p.keeper.Stop(reason)
}

// EnterScore keeps the score of a game that has ended, and deletes its save. It returns the
// new top five, or nil if the game keeps none.
func (p *Playing) EnterScore() *scores.Placing { return p.stop(store.Ended) }
