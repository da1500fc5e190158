// Package menu holds the screens around a game: menus, instructions,
// name entry and the score table. It is handed its entries and knows no game.
package menu

import (
	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/kit/info"
	"missile-command/kit/sound"
	"missile-command/mathutil"
	"missile-command/scene"
)

// What a game tells these screens. They are the same types under both names.
type (
	// Instructions tell how a game is played.
	Instructions = info.Instructions
	// Outcome is how a game ended.
	Outcome = info.Outcome
)

// Item is one entry of a [Menu]. It has either Choose, or Value and Adjust.
type Item struct {
	Label string
	// Choose returns the screen to go to, or nil to quit.
	Choose func() scene.Screen
	// Value words a setting, and Adjust steps it by -1 or 1.
	Value  func() string
	Adjust func(step int)
}

// Frame is what every screen of this package stands in. The zero value is
// black and silent.
type Frame struct {
	Backdrop scene.Drawable
	Veil     float64 // how much the backdrop is dimmed, from 0 to 1
	Speaker  sound.Speaker
}

func (f Frame) draw(target scene.RenderTarget) {
	if f.Backdrop != nil {
		f.Backdrop.Draw(target)
	}
	target.DrawShape(scene.Box.In(scene.Canvas(), art.Deep.Faded(f.Veil)))
}

func (f Frame) play(effect sound.Effect) {
	if f.Speaker != nil {
		f.Speaker.Play(effect)
	}
}

// Menu is a scene.Screen that offers items to the mouse, keyboard and gamepad.
type Menu struct {
	Frame
	Title    string
	Subtitle string
	Items    []Item
	// Back returns the screen that Esc leads to. Without it, Esc selects the
	// last item.
	Back func() scene.Screen
	// Names are those that the screen gives the keys. It may be nil.
	Names controls.Names

	body     scene.Drawable  // if set, it fills the screen and the items form a row below
	areas    []mathutil.Rect // if set, the items are here instead
	cards    []Card          // the first items, if the body draws them
	selected int
	place    *int // if set, it follows the selection
}

// Remember selects the item that place names, and then keeps place up to date.
// A menu that is made again can so go on where the last one was.
func (m *Menu) Remember(place *int) {
	m.selected, m.place = *place, place
}

// HandleEvent moves the selection, or acts on it.
func (m *Menu) HandleEvent(event scene.Event) scene.Screen {
	m.selected = max(min(m.selected, len(m.Items)-1), 0) // the items may have been changed
	switch {
	case controls.Cancels(event) && m.Back != nil:
		m.play(sound.Move)
		return m.Back()
	case len(m.Items) == 0:
	case controls.FromMouse(event):
		// Either button will do, so that swapping them cannot lock anyone out.
		if m.pointAt(event) && event.Kind == scene.MousePressed {
			return m.choose(m.stepFor(event.Position))
		}
	case controls.Confirms(event):
		return m.choose(1)
	case controls.Cancels(event):
		m.selectItem(len(m.Items) - 1)
	default:
		m.steer(event)
	}
	return m
}

// Update does nothing: a menu only changes with input.
func (m *Menu) Update(float64) scene.Screen { return m }

// Still reports that the menu need not be drawn again until there is input.
func (m *Menu) Still() bool { return true }

func (m *Menu) steer(event scene.Event) {
	step := controls.Step(event)
	if event.Presses(scene.KeyTab) {
		step.Y = 1
	}
	if m.body != nil {
		step.Y += step.X
	}
	switch item := m.Items[m.selected]; {
	case step.Y != 0:
		m.selectItem((m.selected + step.Y + len(m.Items)) % len(m.Items))
	case step.X != 0 && item.Adjust != nil:
		m.choose(step.X)
	}
}

func (m *Menu) choose(step int) scene.Screen {
	item := m.Items[m.selected]
	defer m.play(sound.Select) // afterwards, so that a new volume is heard
	if item.Adjust != nil {
		item.Adjust(step)
	} else if item.Choose != nil {
		return item.Choose()
	}
	return m
}

// pointAt selects the item under the mouse, and reports whether there is one.
func (m *Menu) pointAt(event scene.Event) bool {
	for index := range m.Items {
		if (controls.Button{Area: m.area(index)}).PointedAt(event) {
			m.selectItem(index)
			return true
		}
	}
	return false
}

func (m *Menu) selectItem(index int) {
	if index != m.selected {
		m.selected = index
		if m.place != nil {
			*m.place = index
		}
		m.play(sound.Move)
	}
}

// within lets outer stand for the menu when it chooses to stay, for screens
// that hold a menu and add to it.
func (m *Menu) within(outer scene.Screen, event scene.Event) scene.Screen {
	if next := m.HandleEvent(event); next != scene.Screen(m) {
		return next
	}
	return outer
}
