package raster

import (
	"errors"
	"fmt"
	"image"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

var (
	commandPattern = regexp.MustCompile(`(?s)([^\s,])([-+.,\d\seE]*)`)
	numberPattern  = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?`)
)

func fillPath(path string, size image.Point) (*image.NRGBA, error) {
	pen := newPen(size)
	for _, match := range commandPattern.FindAllStringSubmatch(path, -1) {
		if err := follow(pen, []rune(match[1])[0], match[2]); err != nil {
			return nil, fmt.Errorf("figure %.60q: at %q: %w", path, strings.TrimSpace(match[0]), err)
		}
	}
	pen.fill()
	return pen.sprite, nil
}

// follow carries out a command once for each set of numbers after it.
func follow(pen *pen, command rune, text string) error {
	needed, known := map[rune]int{'M': 2, 'L': 2, 'H': 1, 'V': 1, 'C': 6, 'S': 4, 'Q': 4, 'T': 2, 'A': 7, 'Z': 0, 'O': 3}[unicode.ToUpper(command)]
	numbers, err := readNumbers(text, unicode.ToUpper(command) == 'A')
	switch {
	case !known:
		return errors.New("the commands are M, L, H, V, C, S, Q, T, A, Z and O")
	case err != nil:
		return err
	case command == 'S' && len(numbers) == 1:
		pen.darken(numbers[0])
		return nil
	case len(numbers) != needed && (needed == 0 || len(numbers) == 0 || len(numbers)%needed != 0):
		return fmt.Errorf("%c takes %d numbers, not %d", command, needed, len(numbers))
	}
	for first := true; first || len(numbers) > 0; first, numbers = false, numbers[needed:] {
		name := unicode.ToUpper(command)
		if name == 'M' && !first {
			name = 'L'
		}
		pen.obey(name, unicode.IsLower(command), numbers)
	}
	return nil
}

// readNumbers allows what SVG does, such as "1-2.5.5" for three numbers. An
// arc's two flags are one digit each, and need nothing between them either.
func readNumbers(text string, arc bool) ([]float64, error) {
	var numbers []float64
	for {
		text = strings.TrimLeft(text, " \t\r\n,")
		if text == "" {
			return numbers, nil
		}
		word := numberPattern.FindString(text)
		if place := len(numbers) % 7; arc && (place == 3 || place == 4) {
			word = text[:1]
		}
		number, err := strconv.ParseFloat(word, 64)
		if err != nil {
			return nil, fmt.Errorf("%.10q is not a number", text)
		}
		numbers, text = append(numbers, number), text[len(word):]
	}
}
