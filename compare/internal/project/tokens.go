package project

import (
	"regexp"
	"slices"
	"strings"
)

// scope is the kind of braces that a token stands in.
type scope int

const (
	global scope = iota
	inNamespace
	inClass
	inEnum
	inBlock // a function's body, or an initializer
)

// token is a word, literal or sign of C++. A rewriting changes its text, and never adds or removes a line.
type token struct {
	space     string // the blanks and comments before it
	text      string
	after     string // code of ours that follows it
	directive int    // a number that the tokens of one directive share, or 0 outside any
	scope     scope
	depth     int // of parentheses and square brackets, inside the nearest braces
}

// tokens is a stretch of a file.
type tokens []*token

func (t tokens) String() string {
	var text strings.Builder
	for _, next := range t {
		text.WriteString(next.space + next.text + next.after)
	}
	return text.String()
}

// inLine returns the tokens without their comments and line ends.
func (t tokens) inLine() string {
	var text strings.Builder
	for _, next := range t {
		if next.space != "" {
			text.WriteByte(' ')
		}
		text.WriteString(next.text)
	}
	return text.String()
}

// at returns a token's text, or "" outside the stretch.
func (t tokens) at(index int) string {
	if index < 0 || index >= len(t) {
		return ""
	}
	return t[index].text
}

func (t tokens) is(index int, texts ...string) bool { return slices.Contains(texts, t.at(index)) }

// reads reports whether some texts follow each other from an index.
func (t tokens) reads(index int, texts ...string) bool {
	for offset, text := range texts {
		if t.at(index+offset) != text {
			return false
		}
	}
	return true
}

// index returns that of the first token with one of some texts, or -1.
func (t tokens) index(texts ...string) int {
	return slices.IndexFunc(t, func(next *token) bool { return slices.Contains(texts, next.text) })
}

func (t tokens) has(texts ...string) bool { return t.index(texts...) >= 0 }

func (t tokens) isWord(index int) bool {
	text := t.at(index)
	return text != "" && isLetter(text[0]) && !strings.ContainsAny(text, `"'`)
}

func isLetter(letter byte) bool {
	return letter == '_' || letter == '$' || letter >= 0x80 || letter|0x20 >= 'a' && letter|0x20 <= 'z'
}

// closing returns the index of the bracket that closes the one at an index, or the length if none does.
func (t tokens) closing(index int) int {
	for depth := 0; index < len(t); index++ {
		switch t[index].text {
		case "(", "[", "{":
			depth++
		case ")", "]", "}":
			depth--
		}
		if depth == 0 {
			break
		}
	}
	return index
}

// statement returns the tokens before an index, back to the end of the last statement. It looks only so far.
func (t tokens) statement(index int) tokens {
	const longest = 200
	start := index
	for start > max(index-longest, 0) && !t.is(start-1, ";", "{", "}") {
		start--
	}
	return t[start:index]
}

// erase keeps the tokens' lines.
func (t tokens) erase() {
	for _, next := range t {
		next.text = strings.Repeat("\\\n", strings.Count(next.text, "\n"))
	}
}

var (
	blanks     = regexp.MustCompile(`^(?:\s|\\[ \t]*\n|//(?:\\[ \t]*\n|.)*|(?s:/\*.*?(?:\*/|$)))*`)
	hiddenEnds = regexp.MustCompile(`\\[ \t]*\n|//(?:\\[ \t]*\n|.)*|(?s:/\*.*?\*/)`)
	rawOpening = regexp.MustCompile(`^(?:u8|[LuU])?R"([^\s()\\]{0,16})\(`)
	headerName = regexp.MustCompile(`^(?:<[^>\n]*>|"[^"\n]*")`)
	anyToken   = regexp.MustCompile(`^(?:(?:u8|[LuU])?(?:"(?:[^"\\\n]|(?s:\\.))*"|'(?:[^'\\\n]|\\.)*')|` +
		`\.?\d(?:[eEpP][-+]|'\w|[\w.])*|[\w$[:^ascii:]]+|::|->|&&|[=!<]=|.)`)
)

// split returns all of a text as tokens. The last is empty, and has the blanks at the end.
func split(text string) (all tokens) {
	for directive := 0; ; {
		next := &token{space: blanks.FindString(text)}
		text = text[len(next.space):]
		startsLine := len(all) == 0 ||
			strings.Contains(next.space, "\n") && strings.Contains(hiddenEnds.ReplaceAllString(next.space, ""), "\n")
		if startsLine {
			if directive = 0; strings.HasPrefix(text, "#") {
				directive = len(all) + 1
			}
		}
		next.directive, next.text = directive, firstToken(text, all.reads(len(all)-2, "#", "include"))
		text = text[len(next.text):]
		if all = append(all, next); next.text == "" {
			return all
		}
	}
}

func firstToken(text string, isIncluded bool) string {
	if isIncluded && headerName.MatchString(text) {
		return headerName.FindString(text)
	}
	if opening := rawOpening.FindStringSubmatch(text); opening != nil {
		_, rest, _ := strings.Cut(text, ")"+opening[1]+`"`)
		return text[:len(text)-len(rest)]
	}
	return anyToken.FindString(text)
}

// markScopes notes where each token of some code stands.
func markScopes(code tokens) {
	type place struct {
		scope scope
		depth int
	}
	var here place
	var around []place
	for index, next := range code {
		if next.text == "}" && len(around) > 0 {
			here, around = around[len(around)-1], around[:len(around)-1]
		} else if code.is(index, ")", "]") {
			here.depth = max(here.depth-1, 0)
		}
		next.scope, next.depth = here.scope, here.depth
		if next.text == "{" {
			here, around = place{scope: scopeAfter(code.statement(index), here.scope)}, append(around, here)
		} else if code.is(index, "(", "[") {
			here.depth++
		}
	}
}

// scopeAfter returns the scope that a brace opens, from the words before it.
func scopeAfter(head tokens, outer scope) scope {
	last := len(head) - 1
	switch {
	case head.has("namespace"):
		return inNamespace
	case head.reads(last-1, "extern", `"C"`):
		return outer
	case head.has("(") || head.is(last, "="):
		return inBlock
	case head.has("enum"):
		return inEnum
	case head.has("class", "struct", "union"):
		return inClass
	}
	return inBlock
}
