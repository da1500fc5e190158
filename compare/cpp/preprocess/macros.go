package preprocess

import (
	"slices"
	"strconv"
)

// Limits on a hand-in's macros, since a few lines of them can expand without end.
const (
	deepestExpansion = 40
	mostExpanded     = 4 << 20 // bytes of memory
	bytesPerToken    = 32
)

type macro struct {
	hasParameters bool
	parameters    []string // the last may be __VA_ARGS__
	body          []token
}

const restOfArguments = "__VA_ARGS__"

// newMacro reads what follows the name in a #define.
func newMacro(tokens []token) macro {
	end := afterParentheses(tokens, 0)
	if end == 0 || tokens[0].isSpaced {
		return macro{body: tokens}
	}
	defined := macro{hasParameters: true, body: tokens[end:]}
	for _, parameter := range tokens[:end] {
		if parameter.text == "..." {
			defined.parameters = append(defined.parameters, restOfArguments)
		} else if isName(parameter.text) {
			defined.parameters = append(defined.parameters, parameter.text)
		}
	}
	return defined
}

// expand replaces the macros in tokens, but not those that are being expanded.
func (p *preprocessor) expand(tokens []token, outer []string) (expanded []token) {
	for index := 0; index < len(tokens); index++ {
		name := tokens[index]
		defined, isMacro := p.macros[name.text]
		end := index + 1
		if defined.hasParameters {
			end = afterParentheses(tokens, end)
		}
		isUsed := isMacro && (!defined.hasParameters || end > index+1) && !slices.Contains(outer, name.text)
		if !isUsed || len(outer) > deepestExpansion || p.expanded > mostExpanded {
			expanded = append(expanded, name)
			continue
		}
		p.used[name.text] = true
		body := p.substitute(defined, defined.arguments(tokens[index+1:end]), outer)
		for place, part := range p.expand(body, append(slices.Clip(outer), name.text)) {
			part.line, part.startsLine = name.line, place == 0 && name.startsLine
			part.isSpaced = part.isSpaced && place > 0 || name.isSpaced && place == 0
			expanded = append(expanded, part)
		}
		index = end - 1
	}
	return expanded
}

// arguments returns the tokens for each parameter, given the parentheses of a use.
func (m macro) arguments(list []token) map[string][]token {
	if len(m.parameters) == 0 {
		return nil
	}
	arguments, number, depth := map[string][]token{}, 0, 0
	for _, part := range list[1 : len(list)-1] {
		switch {
		case part.text == "(":
			depth++
		case part.text == ")":
			depth--
		case part.text == "," && depth == 0 && number < len(m.parameters)-1:
			number++
			continue
		}
		arguments[m.parameters[number]] = append(arguments[m.parameters[number]], part)
	}
	return arguments
}

// substitute puts the arguments into a macro's body, and obeys # and ##.
func (p *preprocessor) substitute(defined macro, arguments map[string][]token, outer []string) (body []token) {
	for index, part := range defined.body {
		before, after := textAt(defined.body, index-1), textAt(defined.body, index+1)
		parts := []token{part}
		switch argument := arguments[part.text]; {
		case part.text == "#" || part.text == "##" || p.expanded > mostExpanded:
			continue
		case !slices.Contains(defined.parameters, part.text):
		case before == "#":
			parts[0].text = strconv.Quote(oneLine(argument))
		case before == "##" || after == "##":
			parts = argument
		default:
			parts = p.expand(argument, append(slices.Clip(outer), ""))
		}
		for place, added := range parts {
			p.expanded += bytesPerToken + len(added.text)
			if place == 0 && before == "##" && len(body) > 0 {
				body[len(body)-1].text += added.text
			} else {
				added.isSpaced = added.isSpaced || place == 0 && part.isSpaced
				body = append(body, added)
			}
		}
	}
	return body
}
