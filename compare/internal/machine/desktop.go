package machine

import (
	"slices"
	"time"

	"missile-command/compare/internal/drawing"
	"missile-command/mathutil"
)

// EventKind is host::Event::Kind in the stand-in's Desktop.hpp.
type EventKind int32

// The kinds of event.
const (
	Closed         EventKind = 0
	Resized        EventKind = 1
	TextEntered    EventKind = 2
	KeyPressed     EventKind = 3
	KeyReleased    EventKind = 4
	ButtonPressed  EventKind = 5
	ButtonReleased EventKind = 6
	MouseMoved     EventKind = 7
)

// Event is something that the player does.
type Event struct {
	Kind EventKind
	Code int32 // a letter, or SFML's number for a key or a button
	X, Y int32 // where the mouse moves to, or the window's new size
}

type window struct {
	number int32
	size   mathutil.Vector
}

// desktop is a game's windows, mouse and keyboard.
type desktop struct {
	windows    []window // the last gets the input
	events     []Event
	held       []Event // the presses that have not been released
	mouse      Event
	frameLimit int
	sounds     int

	shown      []drawing.Call
	shownSize  mathutil.Vector
	isRecorded bool // the frame that is being drawn
	wasSkipped bool // the one that is on the screen
	recordsAll bool
}

func (d *desktop) receive(event Event) {
	switch event.Kind {
	case MouseMoved:
		d.mouse = event
	case Resized:
		d.resize(d.focused(), event.X, event.Y)
	case KeyPressed, ButtonPressed:
		d.held = append(d.held, Event{Kind: event.Kind, Code: event.Code})
	case KeyReleased, ButtonReleased:
		press := Event{Kind: event.Kind - 1, Code: event.Code}
		d.held = slices.DeleteFunc(d.held, func(other Event) bool { return other == press })
	}
	if event.Kind == ButtonPressed || event.Kind == ButtonReleased {
		event.X, event.Y = d.mouse.X, d.mouse.Y
	}
	d.events = append(d.events, event)
}

const noWindow = -1

func (d *desktop) focused() int32 {
	if len(d.windows) == 0 {
		return noWindow
	}
	return d.windows[len(d.windows)-1].number
}

func (d *desktop) open(number, width, height int32) {
	const mostWindows = 100
	d.close(number)
	if len(d.windows) == mostWindows {
		panic(limitError("it opened more than 100 windows at once"))
	}
	d.windows, d.events = append(d.windows, window{number: number}), nil
	d.resize(number, width, height)
}

func (d *desktop) resize(number, width, height int32) {
	const longestSide = 8192
	side := func(length int32) float64 { return float64(min(uint32(length), longestSide)) }
	for index := range d.windows {
		if d.windows[index].number == number {
			d.windows[index].size = mathutil.Vector{X: side(width), Y: side(height)}
		}
	}
}

func (d *desktop) close(number int32) {
	if d.focused() == number {
		d.events = nil
	}
	d.windows = slices.DeleteFunc(d.windows, func(open window) bool { return open.number == number })
}

func (p *process) display(number int32) {
	calls := p.device.TakeFrame(number)
	if number != p.desktop.focused() {
		p.ask()
		return
	}
	wasRecorded := p.desktop.isRecorded || p.clock.framesDone == 0
	p.desktop.wasSkipped = !wasRecorded
	if wasRecorded {
		p.desktop.shown, p.desktop.shownSize = calls, p.desktop.windows[len(p.desktop.windows)-1].size
	}
	p.tracer.forgetCalls()
	p.work.inFrame = 0
	p.clock.endFrame()
	if p.clock.isDue() && wasRecorded {
		p.report()
	}
	p.desktop.isRecorded = p.desktop.recordsAll || p.clock.isWorthRecording()
	p.device.Record(p.desktop.isRecorded)
}

func (p *process) pollEvent(number int32, address uint32) bool {
	p.ask()
	if number != p.desktop.focused() || len(p.desktop.events) == 0 {
		return false
	}
	event := p.desktop.events[0]
	p.desktop.events = p.desktop.events[1:]
	p.memory.setWords(address, int32(event.Kind), event.Code, event.X, event.Y)
	return true
}

func (p *process) isHeld(kind EventKind, code int32) bool {
	p.ask()
	return slices.Contains(p.desktop.held, Event{Kind: kind, Code: code})
}

func desktopFunctions() []hostFunction {
	return []hostFunction{
		{"now", ":l", func(p *process, a arguments) { a.result(p.now().Microseconds()) }},
		{"sleep", "l:", func(p *process, a arguments) {
			p.sleep(time.Duration(min(a.long(0), 1<<40)) * time.Microsecond)
		}},
		{"openWindow", "iii:", func(p *process, a arguments) { p.desktop.open(a.int(0), a.int(1), a.int(2)) }},
		{"resizeWindow", "iii:", func(p *process, a arguments) { p.desktop.resize(a.int(0), a.int(1), a.int(2)) }},
		{"closeWindow", "i:", func(p *process, a arguments) { p.desktop.close(a.int(0)) }},
		{"limitFrameRate", "ii:", func(p *process, a arguments) { p.desktop.frameLimit = max(int(a.int(1)), 0) }},
		{"display", "i:", func(p *process, a arguments) { p.display(a.int(0)) }},
		{"pollEvent", "ii:i", func(p *process, a arguments) { a.answer(p.pollEvent(a.int(0), a.address(1))) }},
		{"waitForInput", ":", func(p *process, _ arguments) { p.waitForInput() }},
		{"isKeyPressed", "i:i", func(p *process, a arguments) { a.answer(p.isHeld(KeyPressed, a.int(0))) }},
		{"isButtonPressed", "i:i", func(p *process, a arguments) { a.answer(p.isHeld(ButtonPressed, a.int(0))) }},
		{"getMouse", "i:", func(p *process, a arguments) {
			p.memory.setWords(a.address(0), p.desktop.mouse.X, p.desktop.mouse.Y)
		}},
		{"setMouse", "ii:", func(p *process, a arguments) { p.desktop.mouse = Event{X: a.int(0), Y: a.int(1)} }},
		{"soundPlayed", ":", func(p *process, _ arguments) { p.desktop.sounds++ }},
		{"unsupported", "i:", func(p *process, a arguments) {
			p.ending.Lacks = p.memory.text(a.address(0))
			panic(errEnded)
		}},
	}
}
