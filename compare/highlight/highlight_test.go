package highlight

import (
	"html"
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestEachLineKeepsItsTextAndItsNumber(t *testing.T) {
	const code = "#include <a>\r\n/* </pre>\r\n<script> */\r\n\r\nreturn \"</i>\" & x;"
	ownTags := regexp.MustCompile(`<i class="\w+">|</i>`)
	for deadline, isColored := range map[time.Time]bool{{}: true, time.Unix(1, 0): false} {
		lines, want := Lines("cpp", code, deadline), strings.Split(code, "\r\n")
		if len(lines) != len(want) || strings.Contains(string(lines[4]), `"keyword">return`) != isColored {
			t.Fatalf("%q", lines)
		}
		for index, line := range lines {
			text := ownTags.ReplaceAllString(string(line), "")
			if strings.Contains(text, "<") || html.UnescapeString(text) != want[index] {
				t.Errorf("line %d is %q", index+1, line)
			}
		}
	}
}
