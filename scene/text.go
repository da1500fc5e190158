package scene

import (
	"strconv"
	"strings"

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

	numbers     [4]int
	numberCount int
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

// WithNumbers returns the text with each "#" standing for the next of up to
// four numbers. "##" pads to two digits. Unlike fmt.Sprintf it allocates
// nothing, so a score can be drawn every frame.
func (t Text) WithNumbers(numbers ...int) Text {
	t.numberCount = copy(t.numbers[:], numbers)
	return t
}

// AppendTo appends the text to buffer as it is shown, numbers included.
func (t Text) AppendTo(buffer []byte) []byte {
	rest := t.Content
	for _, number := range t.numbers[:t.numberCount] {
		before, after, found := strings.Cut(rest, "#")
		if !found {
			break
		}
		buffer = append(buffer, before...)
		after, padded := strings.CutPrefix(after, "#")
		if padded && number >= 0 && number < 10 {
			buffer = append(buffer, '0')
		}
		buffer = strconv.AppendInt(buffer, int64(number), 10)
		rest = after
	}
	return append(buffer, rest...)
}

// String returns the text as it is shown.
func (t Text) String() string {
	return string(t.AppendTo(nil))
}
