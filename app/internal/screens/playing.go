package screens

import (
	"missile-command/app/internal/inspector"
	"missile-command/app/internal/launch"
	"missile-command/app/internal/notices"
	"missile-command/app/internal/run"
	"missile-command/app/internal/store"
	"missile-command/kit/controls"
	"missile-command/kit/scores"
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
	choice  launch.Choice // from which it was started
	mode    run.Mode      // as the player was last told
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
	case p.showsTimeline() && asksForTimeline(event):
		return true
	case !p.Run.Mode.ByPerson():
		return controls.Pauses(event) || event.Presses(scene.KeySpace)
	case event.Presses(scene.KeyEscape) && p.Run.WantsEscape != nil && p.Run.WantsEscape():
		return false
	default:
		return controls.Pauses(event) || event.Kind == scene.FocusLost
	}
}

// asksForTimeline reports whether event is one that needs the game to stand still.
func asksForTimeline(event scene.Event) bool {
	return event.Presses(",", ".") || inspector.Bar().PressedBy(event) || inspector.PauseButton().PressedBy(event)
}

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
	due := p.timeline.TicksDue()
	p.announcePractice()
	for range due {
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
	p.followSeek(p.timeline.PlayOn)
	p.announcePractice()
	return p
}

// followSeek calls seek. If that builds the game anew, the inspector finds its object in the new scene.
func (p *Playing) followSeek(seek func()) {
	before := p.subject()
	seek()
	if after := p.subject(); after.Scene != before.Scene {
		p.inspector.Follow(before, after)
	}
}

func (p *Playing) announcePractice() {
	if p.mode != p.Run.Mode {
		p.mode = p.Run.Mode
		p.notices.Show("This is now a practice game. It keeps no score, and changes no save.")
	}
}

// EnterScore keeps the score of a game that has ended. It returns the new top five, or nil if the game keeps none.
func (p *Playing) EnterScore() *scores.Placing { return p.keeper.Stop(store.Ended) }
