package screen

import (
	"fmt"
	"slices"
	"strings"

	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/war/research"
	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	menuWidth   = 210
	menuPadding = 8
	menuHeading = 34
	menuPitch   = buttonHeight + 6
)

// SaucerMenu offers the orders that can be given about one saucer.
type SaucerMenu struct {
	war    *war.War
	Saucer *war.Saucer
}

// Area returns the plate beside the chosen saucer, with room for a button
// for each craft that could attack it, and one to recall.
func (m *SaucerMenu) Area() mathutil.Rect {
	const gap = 26
	rows := 1.0
	for kind := war.Interceptor; kind < war.ItemCount; kind++ {
		if kind.Attacks(m.Saucer) {
			rows++
		}
	}
	at, height := m.Saucer.Position(), menuHeading+rows*menuPitch+2
	top := min(max(at.Y-height/2, 0), war.MapHeight-height)
	menu := mathutil.Rect{X: at.X + gap, Y: top, Width: menuWidth, Height: height}
	if menu.X+menuWidth > war.MapWidth {
		menu.X = at.X - gap - menuWidth
	}
	return menu
}

func (m *SaucerMenu) buttons() []Button {
	var list []Button
	labels := [...]string{
		war.Interceptor: "Send interceptor",
		war.Bomber:      "Send bomber",
		war.Lander:      "Send troop lander",
	}
	menu := m.Area()
	const width = menuWidth - 2*menuPadding
	area := mathutil.Rect{X: menu.X + menuPadding, Y: menu.Y + menuHeading, Width: width, Height: buttonHeight}
	for kind := war.Interceptor; kind < war.ItemCount; kind++ {
		if kind.Attacks(m.Saucer) {
			obstacle := m.war.Dispatcher.SortieObstacle(m.Saucer, kind)
			list = append(list, itemButton(send, kind, area, labels[kind], obstacle))
			area.Y += menuPitch
		}
	}
	control := controls.Button{Area: area, Keys: []scene.Key{"c"}}
	callOff := Button{Button: control, action: recall, Label: "Recall craft"}
	if !m.war.Units.IsPursued(m.Saucer) {
		callOff.Obstacle = "No craft is after it"
	}
	return append(list, callOff)
}

// OffersCapture reports whether the saucer has landed. A nil menu offers nothing.
func (m *SaucerMenu) OffersCapture() bool { return m != nil && war.Lander.Captures(m.Saucer) }

// CapturePlate returns a further row for the menu: under it, or above it where the map ends.
func (m *SaucerMenu) CapturePlate() mathutil.Rect {
	menu := m.Area()
	const height = buttonHeight + 2*menuPadding
	plate := mathutil.Rect{X: menu.X, Y: menu.Y + menu.Height - 1, Width: menu.Width, Height: height}
	if plate.Y+plate.Height > war.MapHeight {
		plate.Y = menu.Y - plate.Height + 1
	}
	return plate
}

// CaptureButton returns the button in that row.
func (m *SaucerMenu) CaptureButton() Button {
	return Button{
		Button:   controls.Button{Area: m.CapturePlate().Inset(menuPadding), Keys: []scene.Key{CaptureKey}},
		Label:    fmt.Sprintf("Capture  +$%d", war.CaptureReward),
		Obstacle: m.war.Dispatcher.CaptureObstacle(m.Saucer),
		action:   capture,
	}
}

func (m *SaucerMenu) draw(target scene.RenderTarget) {
	menu := m.Area()
	drawSelection(target, m.Saucer.Position())
	art.DrawPanel(target, menu)
	title := art.Strong(titleOf(m.Saucer, m.war.Rules), menu.Center().X, menu.Y+menuHeading/2, art.Warm)
	target.DrawText(title.Sized(16).Aligned(scene.Centered))
	m.drawNotes(target)
}

func titleOf(saucer *war.Saucer, rules war.Rules) string {
	name := "saucer"
	if rules.IsWarMode {
		name = strings.ToLower(saucer.Class.Saucer().Name)
	}
	return [...]string{
		war.Flying: "Flying " + name, war.Landed: "Landed " + name, war.Crashed: "Wreck", war.Gone: "Gone",
	}[saucer.State]
}

// notes says what an order would bring, who would fly it, and why any cannot be given.
func (m *SaucerMenu) notes() (notes []string) {
	w, saucer := m.war, m.Saucer
	if w.Rules.IsWarMode {
		notes = m.warNotes()
	}
	for kind := war.Interceptor; kind < war.ItemCount; kind++ {
		if kind.Attacks(saucer) || kind.Captures(saucer) {
			notes = append(notes, m.craftNote(kind))
		}
	}
	return slices.Compact(notes) // out of range, the reason is the same for all
}

func (m *SaucerMenu) craftNote(kind war.Item) string {
	obstacle := m.war.Dispatcher.SortieObstacle(m.Saucer, kind)
	if kind.Captures(m.Saucer) {
		obstacle = m.war.Dispatcher.CaptureObstacle(m.Saucer)
	}
	if obstacle != "" {
		return obstacle + "."
	}
	record := m.war.Dispatcher.CraftFor(m.Saucer, kind).Record
	return fmt.Sprintf("%s %s is ready. It has %s.", kind, record.Name(), Career(record))
}

func (m *SaucerMenu) warNotes() []string {
	w, saucer := m.war, m.Saucer
	kind := saucer.Class.Saucer()
	hull := fmt.Sprintf("Hull %d of %d.", saucer.Hull(), kind.Hull)
	switch saucer.State {
	case war.Flying:
		return []string{kind.Purpose + " " + hull, w.Upgrades.Fight(saucer).Odds().String()}
	case war.Landed:
		const note = "%s A bomb does %d damage. Only a capture brings supplies: %d."
		return []string{fmt.Sprintf(note, hull, w.Upgrades.BombDamage(), saucer.Supplies()), stock(w.Lab)}
	default:
		const note = "Salvage brings alien supplies: %d. A bomb leaves none."
		return []string{fmt.Sprintf(note, saucer.Supplies()), stock(w.Lab)}
	}
}

func stock(lab *research.Lab) string {
	if lab.Missing() > 0 {
		return fmt.Sprintf("You have %d, and the next project needs %d.", lab.Supplies, lab.Price())
	}
	return fmt.Sprintf("You have %d.", lab.Supplies)
}

// drawNotes draws them beside the menu: away from the saucer if there is room,
// and otherwise on its other side.
func (m *SaucerMenu) drawNotes(target scene.RenderTarget) {
	const width, pitch, gap, saucerRoom = 240, 17, 6, 52
	var lines ui.Paragraph
	height := float64(menuPadding)
	for _, note := range m.notes() {
		paragraph := ui.Wrap(Plain(note, menuPadding, height+pitch/2, art.Ink), width-2*menuPadding, pitch)
		lines, height = append(lines, paragraph...), height+pitch*float64(len(paragraph))+gap
	}
	if lines == nil {
		return
	}
	menu := m.Area()
	left := min(menu.X, m.Saucer.Position().X-saucerRoom/2) - width
	right := max(menu.X+menu.Width, m.Saucer.Position().X+saucerRoom/2)
	plate := mathutil.Rect{X: right, Y: min(menu.Y, war.MapHeight-height-buttonHeight), Width: width, Height: height}
	if right+width > war.MapWidth {
		plate.X = left
	}
	target.DrawShape(scene.Box.In(plate, plateColor))
	art.DrawFrame(target, plate, 1, art.Line)
	ui.Through(scene.View{Offset: mathutil.Vector{X: plate.X, Y: plate.Y}, Zoom: 1}, lines.Draw).Draw(target)
}
