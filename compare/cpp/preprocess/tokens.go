package preprocess

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// token is a name, a number, a literal or a sign.
type token struct {
	text       string
	line       int
	isSpaced   bool // white space or a comment stands before it
	startsLine bool
}

// tokenize cuts a text into tokens, and drops its comments.
func tokenize(text string) (tokens []token) {
	next := token{line: 1, startsLine: true}
	for text != "" {
		length := gapLength(text)
		if length > 0 {
			next.isSpaced, next.startsLine = true, next.startsLine || text[0] == '\n'
		} else {
			length = tokenLength(text)
			next.text = text[:length]
			tokens, next = append(tokens, next), token{line: next.line}
		}
		next.line += strings.Count(text[:length], "\n")
		text = text[length:]
	}
	return tokens
}

// gapLength returns the length of the white space or comment that a text begins with.
func gapLength(text string) int {
	switch {
	case text[0] <= ' ':
		return 1
	case strings.HasPrefix(text, "\\\n"):
		return 2
	case strings.HasPrefix(text, "/*"):
		return 2 + lengthThrough(text[2:], "*/")
	case strings.HasPrefix(text, "//"):
		end := 2
		for end < len(text) && (text[end] != '\n' || text[end-1] == '\\') {
			end++
		}
		return end
	}
	return 0
}

// lengthThrough returns the length of a text up to and including end, or else its whole length.
func lengthThrough(text, end string) int {
	before, _, _ := strings.Cut(text, end)
	return min(len(before)+len(end), len(text))
}

func tokenLength(text string) int {
	isNumber, length := '0' <= text[0] && text[0] <= '9', 0
	for length < len(text) && (isInName(text[length]) || isNumber && (text[length] == '.' || text[length] == '\'')) {
		length++
	}
	word, rest := text[:length], text[length:]
	switch {
	case strings.HasPrefix(rest, `"`) && isOneOf(word, "R", "LR", "uR", "UR", "u8R"):
		delimiter, _, _ := strings.Cut(rest[1:], "(")
		return length + lengthThrough(rest, ")"+delimiter+`"`)
	case rest != "" && (rest[0] == '"' || rest[0] == '\'') && isOneOf(word, "", "L", "u", "U", "u8"):
		return length + quotedLength(rest)
	case length > 0:
		return length
	case strings.HasPrefix(text, "->*") || strings.HasPrefix(text, "..."):
		return 3
	case len(text) > 1 && text[1] == '=' && strings.ContainsAny(text[:1], "=!<>+-*/%&|^"),
		len(text) > 1 && isOneOf(text[:2], "::", "->", "##", "&&", "||"):
		return 2
	}
	return 1
}

// quotedLength ends a literal that lacks its last quote at the end of the line.
func quotedLength(text string) int {
	for index := 1; index < len(text); index++ {
		switch text[index] {
		case '\\':
			index++
		case '\n':
			return index
		case text[0]:
			return index + 1
		}
	}
	return len(text)
}

func isInName(letter byte) bool {
	return 'a' <= letter && letter <= 'z' || 'A' <= letter && letter <= 'Z' || '0' <= letter && letter <= '9' ||
		letter == '_' || letter == '$' || letter >= utf8.RuneSelf
}

func isName(text string) bool {
	return text != "" && isInName(text[0]) && (text[0] < '0' || text[0] > '9') && isInName(text[len(text)-1])
}

func isOneOf(text string, choices ...string) bool { return slices.Contains(choices, text) }

// textAt returns "" beyond either end.
func textAt(tokens []token, index int) string {
	if index < 0 || index >= len(tokens) {
		return ""
	}
	return tokens[index].text
}

// longestLookAhead keeps a file of brackets that never close from taking long.
const longestLookAhead = 2000

// afterParentheses returns the index after the parenthesis that closes the one at start, or else start.
func afterParentheses(tokens []token, start int) int {
	if textAt(tokens, start) != "(" {
		return start
	}
	depth := 0
	for index := start; index < min(len(tokens), start+longestLookAhead); index++ {
		switch tokens[index].text {
		case "(":
			depth++
		case ")":
			depth--
		}
		if depth == 0 {
			return index + 1
		}
	}
	return start
}

// join writes tokens as text, each on its own line's number if the first is on line.
func join(tokens []token, line int) string {
	var text strings.Builder
	for index, next := range tokens {
		wouldMerge := index > 0 && isName(tokens[index-1].text) && isInName(next.text[0])
		if next.line > line {
			text.WriteString(strings.Repeat("\n", next.line-line))
		} else if index > 0 && next.isSpaced || wouldMerge {
			text.WriteByte(' ')
		}
		text.WriteString(next.text)
		line = max(line, next.line) + strings.Count(next.text, "\n")
	}
	return text.String()
}

// oneLine writes tokens as text with no line breaks between them.
func oneLine(tokens []token) string {
	if len(tokens) == 0 {
		return ""
	}
	return join(tokens, tokens[len(tokens)-1].line)
}
