// Package highlight turns code into lines of HTML, in which nothing of the code is markup.
package highlight

import (
	"html"
	"html/template"
	"strings"
	"time"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
)

// Style colours the lines.
const Style = `.keyword { color: #8a2fb0; } .type { color: #0b5cad; } .literal { color: #9a4a00; } ` +
	`.comment { color: #5c6b5f; } .directive { color: #6b5d8c; }`

// Lines returns one line for each of the code's. The language is "cpp" or "go". Colouring is slow, so what is left at
// the deadline stays plain. A zero deadline never comes.
func Lines(language, code string, deadline time.Time) []template.HTML {
	code = strings.ReplaceAll(strings.ReplaceAll(strings.ToValidUTF8(code, "?"), "\r\n", "\n"), "\r", " ")
	var marked strings.Builder
	next, err := lexers.Get(language).Tokenise(nil, code)
	for err == nil && code != "" && (deadline.IsZero() || time.Now().Before(deadline)) {
		token := next()
		rest, isNext := strings.CutPrefix(code, token.Value)
		if token == chroma.EOF || !isNext {
			break
		}
		code = rest
		marked.WriteString(span(classOf(token.Type), html.EscapeString(token.Value)))
	}
	marked.WriteString(html.EscapeString(code))
	var lines []template.HTML
	for line := range strings.Lines(marked.String()) {
		lines = append(lines, template.HTML(strings.TrimSuffix(line, "\n")))
	}
	return lines
}

// span never reaches over the end of a line.
func span(class, text string) string {
	lines := strings.Split(text, "\n")
	for index, line := range lines {
		if class != "" && line != "" {
			lines[index] = `<i class="` + class + `">` + line + "</i>"
		}
	}
	return strings.Join(lines, "\n")
}

func classOf(kind chroma.TokenType) string {
	switch {
	case kind == chroma.KeywordType || kind == chroma.NameClass || kind == chroma.NameFunction:
		return "type"
	case kind.InCategory(chroma.Keyword):
		return "keyword"
	case kind.InCategory(chroma.Literal) || kind == chroma.NameBuiltin:
		return "literal"
	case kind.InSubCategory(chroma.CommentPreproc):
		return "directive"
	case kind.InCategory(chroma.Comment):
		return "comment"
	default:
		return ""
	}
}
