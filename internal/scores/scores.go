package scores

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// The limits of an entry.
const (
	MaxScore      = 999_999_999
	MaxNameLength = 24 // characters
)

// Entry is one score. Its name may be empty.
type Entry struct {
	Score int
	Name  string
}

// String returns the entry as a line of the file.
func (e Entry) String() string {
	if e.Name == "" {
		return strconv.Itoa(e.Score)
	}
	return strconv.Itoa(e.Score) + "\t" + e.Name
}

// Format returns the entries as the file holds them.
func Format(entries []Entry) string {
	var file strings.Builder
	for _, entry := range entries {
		file.WriteString(entry.String() + "\n")
	}
	return file.String()
}

// Printable returns the start of text that fits in a name, without anything
// that could break a line of the file or hide in it.
func Printable(text string) string {
	letters := []rune(norm.NFC.String(strings.Map(func(letter rune) rune {
		switch {
		case unicode.IsSpace(letter):
			return ' '
		case unicode.IsGraphic(letter), unicode.Is(unicode.Join_Control, letter):
			return letter
		default:
			return -1
		}
	}, text)))
	return string(letters[:min(len(letters), MaxNameLength)])
}

// cleanName trims first, so that padding takes none of the length, and again after
// each pass, because dropping a hidden letter or cutting the end can bare a space.
func cleanName(name string) string {
	return strings.TrimSpace(Printable(strings.TrimSpace(Printable(strings.TrimSpace(name)))))
}
