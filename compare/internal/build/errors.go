package build

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"missile-command/compare/internal/instrument"
)

const mostErrors = 5

// Error is a game that does not compile or link.
type Error struct {
	Messages []Message // the first few
}

func (e *Error) Error() string { return "it does not compile" }

// Message is one of the compiler's or the linker's errors.
type Message struct {
	Text string
	instrument.Line
}

var (
	compilerLine = regexp.MustCompile(`^(?:(.+?):(\d+):\d+: )?(?:fatal )?(error|note): (.*)$`)
	linkerLine   = regexp.MustCompile(
		`wasm-ld\S*: error: (?:.*?: )?((?:undefined|duplicate) symbol: .*)$|wasm-ld\S*: error: (.*)$`)
)

// readErrors returns an [*Error], or another error if the tool has failed for a reason of its own.
func readErrors(printed string) error {
	var messages []Message
	for line := range strings.Lines(printed) {
		line = strings.TrimSpace(line)
		if found := linkerLine.FindStringSubmatch(line); found != nil {
			messages = append(messages, Message{Text: found[1] + found[2]})
		} else if found := compilerLine.FindStringSubmatch(line); found != nil {
			messages = addCompilerLine(messages, ownLine(found[1], found[2]), found[3], found[4])
		}
	}
	messages = slices.DeleteFunc(slices.Compact(messages), func(message Message) bool {
		return strings.HasPrefix(message.Text, "too many errors")
	})
	if len(messages) == 0 {
		return fmt.Errorf("the compiler failed: %.300s", printed)
	}
	return &Error{messages[:min(len(messages), mostErrors)]}
}

// addCompilerLine gives an error inside a library's template the student's line that led to it, from its notes.
func addCompilerLine(messages []Message, line instrument.Line, kind, text string) []Message {
	if kind == "error" {
		return append(messages, Message{strings.ReplaceAll(text, handInRoot+"/", ""), line})
	}
	if last := len(messages) - 1; last >= 0 && messages[last].File == "" {
		messages[last].Line = line
	}
	return messages
}

func ownLine(file, number string) instrument.Line {
	name, isOwn := strings.CutPrefix(path.Clean(strings.ReplaceAll(file, `\`, "/")), handInRoot+"/")
	line, err := strconv.Atoi(number)
	if !isOwn || err != nil {
		return instrument.Line{}
	}
	return instrument.Line{File: name, Line: line}
}
