package play

import (
	"fmt"
	"strings"
)

// Difficulty is how hard a game is. The zero value is Normal.
// Flags and files hold its name, and never its number.
type Difficulty int

// The difficulties, in rising order.
const (
	Easy   Difficulty = -1
	Normal Difficulty = 0
	Hard   Difficulty = 1
)

// String returns "easy", "normal" or "hard".
func (d Difficulty) String() string {
	switch d {
	case Easy:
		return "easy"
	case Normal:
		return "normal"
	case Hard:
		return "hard"
	default:
		return fmt.Sprintf("Difficulty(%d)", int(d))
	}
}

// MarshalText returns the name. It refuses a value that could not be read back.
func (d Difficulty) MarshalText() ([]byte, error) {
	if d < Easy || d > Hard {
		return nil, fmt.Errorf("%d is not a difficulty", int(d))
	}
	return []byte(d.String()), nil
}

// UnmarshalText reads a name, in small or capital letters. After an error, d is as it was.
func (d *Difficulty) UnmarshalText(text []byte) error {
	for known := Easy; known <= Hard; known++ {
		if strings.EqualFold(string(text), known.String()) {
			*d = known
			return nil
		}
	}
	return fmt.Errorf("%.30q is not a difficulty; choose easy, normal or hard", text)
}
