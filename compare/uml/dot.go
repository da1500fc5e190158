package uml

import (
	"fmt"
	"html"
	"slices"
	"strings"
	"unicode"
)

// The look that all of the diagrams share. Graphviz knows the widths of Arial's
// letters without the font, and Word has it.
const (
	Font         = "Arial"
	FontSize     = 11 // in points
	ConcreteFill = "#dceefb"
	AbstractFill = "#fdf0d5"
	outsideFill  = "#eeeeee"
)

// Graph writes a file in Graphviz's language.
type Graph struct {
	text strings.Builder
}

// Begin starts the graph, with the given attributes of its layout.
func (g *Graph) Begin(layout string) {
	g.text.WriteString("digraph {\n")
	g.Line(`graph [bgcolor=white pad=0.1 nodesep=0.2 ranksep=0.35 %s]`, layout)
	g.Line(`node [shape=plain fontname=%q fontsize=%d]`, Font, FontSize)
	g.Line(`edge [fontname=%q fontsize=10 color="#333333"]`, Font)
}

// Line adds a statement.
func (g *Graph) Line(format string, values ...any) {
	fmt.Fprintf(&g.text, "\t"+format+"\n", values...)
}

// Arrow adds an arrow between two nodes.
func (g *Graph) Arrow(arrow Arrow) {
	// Graphviz puts an edge's first node above its second, so a base comes first.
	first, second, atFirst, atSecond := arrow.From, arrow.To, arrow.Kind.tail(), arrow.Kind.head()
	endAtTo := "head"
	if (arrow.Kind <= Implements) != arrow.Upwards {
		first, second, atFirst, atSecond, endAtTo = second, first, atSecond, atFirst, "tail"
	}
	attributes := fmt.Sprintf("dir=both arrowtail=%s arrowhead=%s", atFirst, atSecond)
	switch arrow.Kind {
	case Implements:
		attributes += " style=dashed"
	case Dependency:
		attributes += ` style=dashed color="#b3541e" fontcolor="#b3541e"`
	}
	if arrow.Label != "" {
		attributes += " label=<" + escape(" "+arrow.Label+" ") + ">"
	}
	// Graphviz puts it near the end, and then placeMultiplicities finds it by its padding.
	if arrow.Multiplicity != "" {
		attributes += " " + endAtTo + "label=<" + escape("  "+arrow.Multiplicity+"  ") + ">"
	}
	if arrow.ExtraRows != 0 {
		attributes += fmt.Sprint(" minlen=", 1+arrow.ExtraRows)
	}
	g.Line("%q -> %q [%s]", first, second, attributes)
}

func (k ArrowKind) tail() string {
	return [...]string{"none", "none", "diamond", "odiamond", "none", "none"}[k]
}

func (k ArrowKind) head() string {
	return [...]string{"empty", "empty", "none", "none", "vee", "vee"}[k]
}

// End returns the whole graph.
func (g *Graph) End() string { return g.text.String() + "}\n" }

// Dot returns the diagram in Graphviz's language.
func (d Diagram) Dot() string {
	var g Graph
	g.Begin(d.layout())
	// An ID may hold any text, so a node is named by its number.
	node := func(id string) string {
		return fmt.Sprint("box", slices.IndexFunc(d.Boxes, func(box Box) bool { return box.ID == id }))
	}
	for _, box := range d.Boxes {
		g.box(node(box.ID), box)
	}
	for _, arrow := range d.Arrows {
		arrow.From, arrow.To = node(arrow.From), node(arrow.To)
		g.Arrow(arrow)
	}
	for _, row := range d.Rows {
		nodes := make([]string, len(row))
		for index, id := range row {
			nodes[index] = node(id)
		}
		g.Line(`{rank=same; %s [style=invis]}`, strings.Join(nodes, " -> "))
	}
	return g.End()
}

// layout leaves room between the rows for the multiplicities. A label on an arrow makes that room itself.
func (d Diagram) layout() string {
	direction, gap := "TB", 0.55
	if d.Sideways {
		direction = "LR"
	}
	if slices.ContainsFunc(d.Arrows, func(arrow Arrow) bool { return arrow.Label != "" }) {
		gap = 0.4
	}
	layout := fmt.Sprintf("rankdir=%s ranksep=%g", direction, gap)
	if d.Squeezed {
		layout += ` ratio=compress size="15,100"` // inches
	}
	return layout
}

func (g *Graph) box(node string, box Box) {
	title, link := "<b>"+escape(box.Name)+"</b>", ""
	if box.Kind == Outside {
		title = lines(box.Name, "<br/>")
	}
	if box.Note != "" {
		title = `<font point-size="9">` + escape(box.Note) + `</font><br/>` + title
	}
	if box.Link != "" {
		link = fmt.Sprintf(` href=%q tooltip="Show its code"`, box.Link)
	}
	fill := [...]string{ConcreteFill, AbstractFill, outsideFill}[box.Kind]
	g.Line(`%s [label=<<table border="0" cellborder="1" cellspacing="0" cellpadding="4" bgcolor="white">`+
		`<tr><td bgcolor=%q>%s</td></tr>%s%s</table>>%s]`, node, fill, title, compartment(box.Fields),
		compartment(box.Methods), link)
}

func compartment(members []string) string {
	if len(members) == 0 {
		return ""
	}
	return `<tr><td align="left">` + lines(strings.Join(members, " \n")+" ", `<br align="left"/>`) + `</td></tr>`
}

// lines escapes each line of a text, and puts the given tag after it.
func lines(text, lineEnd string) (label string) {
	for line := range strings.SplitSeq(text, "\n") {
		label += escape(line) + lineEnd
	}
	return label
}

// escape makes any text safe in a label. Graphviz would read a backslash as a
// command, so it becomes a sign that looks the same.
func escape(text string) string {
	return strings.NewReplacer(`\`, "∖", "  ", "&#160;&#160;").Replace(html.EscapeString(printable(text)))
}

func printable(text string) string {
	return strings.Map(func(letter rune) rune {
		if !unicode.IsPrint(letter) {
			return ' '
		}
		return letter
	}, text)
}

// Legend returns a graph that explains the given arrows by their labels.
func Legend(arrows []Arrow) string {
	var g Graph
	g.Begin("rankdir=LR")
	g.Line(`node [shape=point style=invis]`)
	for index, arrow := range arrows {
		arrow.From, arrow.To = fmt.Sprint("from", index), fmt.Sprint("to", index)
		arrow.Upwards, arrow.ExtraRows = arrow.Kind <= Implements, 1
		g.Arrow(arrow)
		if index > 0 {
			g.Line("to%d -> from%d [style=invis]", index-1, index)
		}
	}
	return g.End()
}
