package likeness

import (
	"regexp"
	"strings"
	"text/scanner"
)

var (
	directive = regexp.MustCompile(`(?m)^[ \t]*#.*`)
	keyword   = regexp.MustCompile(`^(auto|bool|break|case|catch|char|class|const|constexpr|continue|default|delete|` +
		`do|double|else|enum|explicit|false|float|for|if|int|new|nullptr|override|private|protected|public|return|` +
		`static|struct|switch|template|this|throw|true|try|using|virtual|void|while|std|sf)$`)
)

type token struct {
	text string
	line int
}

// tokenize leaves out comments, directives and braces, which formatters add and remove.
func tokenize(code string) (tokens []token) {
	var source scanner.Scanner
	source.Init(strings.NewReader(directive.ReplaceAllString(code, "")))
	source.Mode &^= scanner.ScanRawStrings
	source.Error = func(*scanner.Scanner, string) {} // it reads Go, whose literals differ a little
	for kind := source.Scan(); kind != scanner.EOF; kind = source.Scan() {
		text := source.TokenText()
		switch kind {
		case '{', '}':
			continue
		case scanner.Ident:
			if !keyword.MatchString(text) {
				text = "name"
			}
		case scanner.Int, scanner.Float, scanner.Char, scanner.String:
			text = "value"
		}
		tokens = append(tokens, token{text, source.Line})
	}
	return tokens
}
