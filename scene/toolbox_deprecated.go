package scene

import (
	"fmt"
	"strings"
)

// WithNumbers returns the text with each "#" replaced by the next number.
// "##" pads it to two digits.
//
// Deprecated: use fmt.Sprintf.
func (t Text) WithNumbers(numbers ...int) Text {
	for _, number := range numbers {
		if before, after, found := strings.Cut(t.Content, "#"); found {
			rest := strings.TrimPrefix(after, "#")
			t.Content = fmt.Sprintf("%s%0*d%s", before, 1+len(after)-len(rest), number, rest)
		}
	}
	return t
}

// AppendTo appends the text's content to buffer.
//
// Deprecated: use Content.
func (t Text) AppendTo(buffer []byte) []byte { return append(buffer, t.Content...) }

// Kept is always false.
//
// Deprecated: a RenderTarget that wants to know of [Keep] implements [Keeper].
func (View) Kept() bool { return false }
