package check

import (
	"fmt"
	"strings"

	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/recording"
	"missile-command/mathutil"
)

// This file puts observations in words.

// counted returns "1 tower" or "3 towers".
func counted(count int, thing string) string {
	if count == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", count, thing)
}

func listed(numbers []int) string {
	if len(numbers) == 0 {
		return "nothing"
	}
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ", ")
}

func point(at mathutil.Vector) string { return fmt.Sprintf("(%.0f, %.0f)", at.X, at.Y) }

func lineName(line machine.Line) string {
	if line.File == "" {
		return "a library"
	}
	return fmt.Sprintf("%s:%d", line.File, line.Line)
}

// quoted returns a text to end a sentence with, or "" if it has no string.
func quoted(text recording.Text) string {
	if text.String == "" {
		return ""
	}
	return fmt.Sprintf(", shown as %q", text.String)
}
