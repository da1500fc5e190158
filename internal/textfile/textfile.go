// Package textfile reads text as people's editors and shells really save it.
package textfile

import (
	"bytes"
	"errors"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
)

var errNotText = errors.New("it is not text, or it is UTF-16 with no byte order mark: save it as UTF-8")

// Decode returns data as UTF-8 with "\n" line ends. It understands UTF-8,
// UTF-16 with a byte order mark, and Windows-1252.
func Decode(data []byte) (string, error) {
	encoding, _, _ := charset.DetermineEncoding(sample(data), "")
	text, err := encoding.NewDecoder().Bytes(data)
	if err != nil || slices.Contains(text[:min(len(text), 2)], 0) {
		return "", errNotText
	}
	const byteOrderMark, endOfFileMark = "\uFEFF", "\x1A" // DOS tools such as copy leave the second
	tidy := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", byteOrderMark, "")
	return strings.TrimSuffix(tidy.Replace(string(text)), endOfFileMark), nil
}

// sample returns the part of data that tells its encoding. DetermineEncoding
// reads only 1,024 bytes, ignores a last letter that is not ASCII, and obeys
// HTML tags.
func sample(data []byte) []byte {
	const length = 1024
	data = data[max(slices.IndexFunc(data, func(b byte) bool { return b >= utf8.RuneSelf }), 0):]
	return append(bytes.ReplaceAll(data[:min(len(data), length)], []byte("<"), []byte(" ")), '\n')
}

// Lines yields the lines of text that are not blank, trimmed, each with its
// number counted from 1.
func Lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			line = strings.TrimSpace(line)
			if line != "" && !yield(number, line) {
				return
			}
		}
	}
}
