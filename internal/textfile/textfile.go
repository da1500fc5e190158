// Package textfile reads text as people's editors and shells really save it.
package textfile

import (
	"bytes"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const (
	byteOrderMark = "\uFEFF"
	endOfFileMark = "\x1A" // left by DOS tools such as copy
)

// Decode returns data as UTF-8 with "\n" line ends. It understands UTF-8 and
// UTF-16, with or without a byte order mark, and reads any other line as
// Windows-1252.
func Decode(data []byte) string {
	if order, ok := utf16Order(data); ok {
		// The decoder replaces what is malformed, and does not fail.
		data, _ = unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder().Bytes(data)
	}
	text := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(string(data))
	var decoded strings.Builder
	for line := range strings.Lines(strings.TrimSuffix(text, endOfFileMark)) {
		line = strings.TrimPrefix(line, byteOrderMark) // files get joined, marks and all
		if !utf8.ValidString(line) {
			line, _ = charmap.Windows1252.NewDecoder().String(line)
		}
		decoded.WriteString(line)
	}
	return decoded.String()
}

// Lines yields the decoded lines that are not blank, trimmed, each with its
// number counted from 1.
func Lines(data []byte) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(Decode(data)) {
			number++
			if line = strings.TrimSpace(line); line != "" && !yield(number, line) {
				return
			}
		}
	}
}

// utf16Order recognises UTF-16 by its mark, or else by the zero byte that
// goes with each of the first two characters, if they are Latin ones.
func utf16Order(data []byte) (unicode.Endianness, bool) {
	latin := func(letter, zero int) bool {
		return len(data) >= 4 && data[letter] != 0 && data[letter+2] != 0 && data[zero] == 0 && data[zero+2] == 0
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), latin(0, 1):
		return unicode.LittleEndian, true
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), latin(1, 0):
		return unicode.BigEndian, true
	default:
		return unicode.LittleEndian, false
	}
}
