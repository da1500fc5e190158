package uml

import (
	"fmt"
	"strings"
)

// PlantUML returns the diagram as text to edit.
func (d Diagram) PlantUML() string {
	var text strings.Builder
	text.WriteString("@startuml\nhide empty members\nhide circle\n" +
		"skinparam classAttributeIconSize 0\nset separator none\n\n")
	for _, box := range d.Boxes {
		keyword := [...]string{"class", "abstract class", "class"}[box.Kind]
		fmt.Fprintf(&text, "%s \"%s\" {\n", keyword, plain(box.Name))
		for _, field := range box.Fields {
			fmt.Fprintf(&text, "  {field} %s\n", plain(field))
		}
		for _, method := range box.Methods {
			fmt.Fprintf(&text, "  {method} %s\n", plain(method))
		}
		text.WriteString("}\n")
	}
	text.WriteString("\n")
	for _, arrow := range d.Arrows {
		line := [...]string{"--|>", "..|>", "*--", "o--", "-->", "..>"}[arrow.Kind]
		if arrow.Multiplicity != "" {
			line += ` "` + arrow.Multiplicity + `"`
		}
		if arrow.Kind == Derives { // the base first, which puts it on top
			arrow.From, arrow.To, line = arrow.To, arrow.From, "<|--"
		}
		statement := fmt.Sprintf(`"%s" %s "%s" : %s`, plain(arrow.From), line, plain(arrow.To), plain(arrow.Label))
		text.WriteString(strings.TrimSuffix(statement, " : ") + "\n")
	}
	return text.String() + "@enduml\n"
}

// plain puts text on one line, without the signs that PlantUML would obey.
func plain(text string) string {
	text = strings.Join(strings.Fields(printable(text)), " ")
	return strings.NewReplacer(
		"−", "-", `"`, "'", "%", "％", `\`, "∖", "/'", "/ '", "[[", "[ [", "<img", "< img",
		"**", "~*~*", "__", "~_~_", "//", "~/~/", // or they would begin bold, underlined or italic text
	).Replace(text)
}
