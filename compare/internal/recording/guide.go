package recording

import (
	"image"
	"image/color"
	"slices"

	"missile-command/compare/internal/drawing"
	"missile-command/compare/internal/machine"
)

// Guide is what is known of a game so far, and is needed to read its frames.
type Guide struct {
	Kinds map[string]Kind // by class
	// Sources has what draws the projectiles that cannot be traced to a class.
	Sources []Source
	// SuspectsAll takes all else that is drawn for a projectile too, in the search for those sources.
	SuspectsAll bool

	Play  Marks   // what is seen in a game
	Menus []Marks // what only each screen on the way into a game has
	End   Marks   // and what only its end has
}

// Source is a line of code that draws. One that draws all things as one array of vertices is told apart by colour.
type Source struct {
	Line  machine.Line
	Color color.NRGBA
}

func sourceOf(call drawing.Call, owner machine.Owner) Source {
	if len(call.Vertices) > 0 && call.Texture == nil && owner.Class == "" {
		return Source{owner.Drawn, call.Vertices[len(call.Vertices)-1].Color}
	}
	return Source{Line: owner.Drawn}
}

// ForMotion returns a guide that follows the same projectiles, but knows no screens.
func (g Guide) ForMotion() Guide { return Guide{Kinds: g.Kinds, Sources: g.Sources} }

func (g Guide) kindOf(owner machine.Owner, source Source) Kind {
	if kind := g.Kinds[owner.Class]; kind != Other {
		return kind
	} else if g.SuspectsAll || slices.Contains(g.Sources, source) {
		return Projectile
	}
	return Other
}

// showsEnd is false until it is known what a game looks like.
func (g Guide) showsEnd(screen Screen) bool {
	if g.Play == nil {
		return false
	}
	text, isOver := screen.GameOver()
	return isOver && !slices.Contains(g.Play, Mark{Name: text.Words}) ||
		screen.WantsLine || screen.Has(g.End) || g.MenuOn(screen) >= 0
}

// MayBePlay reports whether a screen has no words but those of a game.
func (g Guide) MayBePlay(screen Screen) bool {
	isNew := func(text Text) bool { return text.Words != "" && !slices.Contains(g.Play, Mark{Name: text.Words}) }
	return !screen.WantsLine && !slices.ContainsFunc(screen.Texts, isNew)
}

// MenuOn returns which of the screens on the way into a game this is, or -1.
func (g Guide) MenuOn(screen Screen) int { return slices.IndexFunc(g.Menus, screen.Has) }

// Mark is something by which a screen is known again: some words, a picture, or a box at its place.
type Mark struct {
	Name string
	Box  image.Rectangle
}

// Marks has each mark once.
type Marks []Mark

// The console has a mark while the game waits for it.
const consoleMark = "<console>"

// MarksOf returns the words and pictures on some screens. If there are none, it returns their boxes.
func MarksOf(screens ...Screen) Marks {
	marks, boxes := Marks{}, Marks{}
	for _, screen := range screens {
		for _, text := range screen.Texts {
			if text.Words != "" {
				marks = marks.with(Mark{Name: text.Words})
			}
		}
		if screen.WantsLine {
			marks = marks.with(Mark{Name: consoleMark})
		}
	}
	for _, screen := range screens[max(len(screens)-1, 0):] {
		for _, call := range screen.Scenery() {
			if mark, isLarge := markOf(call); isLarge && mark.Name != "" {
				marks = marks.with(mark)
			} else if isLarge {
				boxes = boxes.with(mark)
			}
		}
	}
	if len(marks) == 0 {
		return boxes
	}
	return marks
}

func markOf(call drawing.Call) (mark Mark, isLarge bool) {
	const smallest = 20
	box := call.Bounds()
	if call.Texture != nil {
		mark.Name = "<picture>" + call.Texture.Name
	} else {
		mark.Box = image.Rect(int(box.X), int(box.Y), int(box.X+box.Width), int(box.Y+box.Height))
	}
	return mark, call.Kind != drawing.Text && min(box.Width, box.Height) >= smallest
}

func (m Marks) with(mark Mark) Marks {
	if slices.Contains(m, mark) {
		return m
	}
	return append(m, mark)
}

// Without returns the marks that the others do not have.
func (m Marks) Without(others Marks) Marks {
	return slices.DeleteFunc(slices.Clone(m), func(mark Mark) bool { return slices.Contains(others, mark) })
}

// Resemble reports whether two screens have nearly the same marks.
func (m Marks) Resemble(others Marks) bool {
	return isMost(len(m)-len(m.Without(others)), max(len(m), len(others)))
}

// isMost allows for a text that blinks or changes.
func isMost(part, whole int) bool { return 4*part >= 3*whole }

// Has reports whether the screen has most of the marks, and is false if there are none.
func (s Screen) Has(marks Marks) bool {
	found := 0
	for _, mark := range marks {
		if s.hasMark(mark) {
			found++
		}
	}
	return found > 0 && isMost(found, len(marks))
}

func (s Screen) hasMark(mark Mark) bool {
	if mark.Name == consoleMark {
		return s.WantsLine
	}
	if mark.Name != "" && mark.Name[0] != '<' {
		return slices.ContainsFunc(s.Texts, func(text Text) bool { return text.Words == mark.Name })
	}
	return slices.ContainsFunc(s.Calls, func(call drawing.Call) bool {
		if (call.Texture != nil) != (mark.Name != "") {
			return false
		}
		found, isLarge := markOf(call)
		return isLarge && found == mark
	})
}
