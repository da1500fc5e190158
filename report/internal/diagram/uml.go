package diagram

import (
	"fmt"
	"html"
	"strings"
	"unicode/utf8"
)

// This file is the notation that the class diagrams of both languages share.

// A longer method gets a line for each parameter, to keep its box narrow.
const longestLine = 42

func (g *graph) box(id, stereotype, name, fill string, fields, methods []string) error {
	if len(fields)+len(methods) == 0 {
		return fmt.Errorf("a diagram shows %s as an empty box", id)
	}
	if stereotype != "" {
		stereotype = `<font point-size="9">` + stereotype + `</font><br/>`
	}
	g.line(`%q [label=<<table border="0" cellborder="1" cellspacing="0" cellpadding="4">`+
		`<tr><td bgcolor=%q>%s<b>%s</b></td></tr>%s%s</table>>]`,
		id, fill, stereotype, name, compartment(fields), compartment(methods))
	return nil
}

func (g *graph) association(from, to, field, multiplicity string, borrowed bool) {
	if borrowed { // these run sideways, where a label at the head would collide
		g.edge(from, to, refersArrow, fmt.Sprintf(`label=" %s %s "`, field, multiplicity))
		return
	}
	g.edge(from, to, ownsArrow, fmt.Sprintf(`label=" %s " headlabel=%q`, field, strings.TrimPrefix(multiplicity, "0..")))
}

func (g *graph) dependency(use use) {
	g.edge(use.from, use.to, usesArrow, fmt.Sprintf("constraint=%t label=%q", !use.upwards(), " "+use.label+" "))
}

// typed returns "name: kind", or only the kind if there is no name.
func typed(name, kind string) string {
	return strings.TrimPrefix(name+": "+kind, ": ")
}

func method(name string, parameters []string, result string) string {
	end := strings.TrimSuffix("): "+result, ": ")
	if line := name + "(" + strings.Join(parameters, ", ") + end; utf8.RuneCountInString(line) <= longestLine {
		return line
	}
	const indent = "\n        "
	if len(parameters) == 1 && result != "" {
		return name + "(" + parameters[0] + "):" + indent + result
	}
	return name + "(" + strings.Join(parameters, ","+indent) + end
}

func compartment(members []string) string {
	if len(members) == 0 {
		return ""
	}
	const lineEnd = `&#160;<br align="left"/>`
	text := strings.NewReplacer("\n", lineEnd, "  ", "&#160;&#160;").Replace(html.EscapeString(strings.Join(members, "\n") + "\n"))
	return `<tr><td align="left">` + text + `</td></tr>`
}
