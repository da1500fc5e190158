package scene

import (
	"missile-command/mathutil"
)

// Text is one line of text, like sf::Text.
type Text struct {
	Content  string
	Position mathutil.Vector // Y is the middle of the line; see Align for X
	Size     float64
	Color    Color
	Align    Alignment
	Face     Face
	Spacing  float64 // extra room between letters
	MaxWidth float64 // if not zero, longer text is drawn smaller to fit
}

// Alignment says which part of a [Text] lies at its position.
type Alignment int

// The alignments.
const (
	Left Alignment = iota
	Centered
	Right
)

// Face is one of the embedded fonts.
type Face int

// The faces.
const (
	Regular Face = iota
	Bold
	Mono
)

// Sized returns the text in another size.
func (t Text) Sized(size float64) Text {
	t.Size = size
	return t
}

// Colored returns the text in another colour.
func (t Text) Colored(color Color) Text {
	t.Color = color
	return t
}

// Aligned returns the text with another part of it at its position.
func (t Text) Aligned(align Alignment) Text {
	t.Align = align
	return t
}

// Within returns the text, to be drawn smaller if it is wider than width.
func (t Text) Within(width float64) Text {
	t.MaxWidth = width
	return t
}

// String returns the text's content.
func (t Text) String() string { return t.Content }
