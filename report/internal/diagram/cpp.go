package diagram

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	cppNoise     = regexp.MustCompile(`^typename:|\b(std|sf|filesystem)::|\bconst `)
	cppSpacing   = regexp.MustCompile(` ?([*&]) ?`)
	cppParameter = regexp.MustCompile(`^(.*[ *&])(\w+)$`)
	// The type inside any vectors and owning pointers, and whether it is a reference.
	cppElement = regexp.MustCompile(`^(vector<)?(unique_ptr<)?(\w+)>*(&?)$`)
)

type cppDrawing struct {
	graph
	classDiagram
	tags map[string]tag
}

// drawCpp draws a diagram whose names are those of the C++ headers. In a use,
// the caller is a class, and its source file must call the callee.
func (d classDiagram) drawCpp(root string) (string, error) {
	tags, err := loadTags(root)
	if err != nil {
		return "", err
	}
	drawing := &cppDrawing{classDiagram: d, tags: tags}
	drawing.begin("rankdir=TB")
	for _, class := range d.classes {
		if err := drawing.addClass(class); err != nil {
			return "", err
		}
	}
	for _, use := range d.uses {
		text, err := os.ReadFile(filepath.Join(root, cppFolder, "source", use.caller+".cpp"))
		if err != nil || !strings.Contains(string(text), use.callee+"(") {
			return "", fmt.Errorf("a diagram shows %s calling %s, which it does not", use.caller, use.callee)
		}
		drawing.dependency(use)
	}
	for _, row := range d.rows {
		drawing.row(strings.Fields(row))
	}
	return drawing.end(), nil
}

func (d *cppDrawing) shows(name string) bool {
	return slices.ContainsFunc(d.classes, func(shown class) bool { return shown.name == name })
}

// addClass writes a base class that has no box, such as sf::Drawable, above the name.
func (d *cppDrawing) addClass(class class) error {
	var fields, methods, notes []string
	for _, name := range strings.Fields(class.members) {
		member, found := d.tags[class.name+"::"+name]
		sign := map[string]string{"public": "+ ", "protected": "# ", "private": "− "}[member.Access]
		switch {
		case !found:
			return fmt.Errorf("a diagram shows %s::%s, which is not in the headers", class.name, name)
		case member.Signature != "":
			methods = append(methods, cppMethod(sign+name, member))
		case !d.addAssociation(member):
			fields = append(fields, sign+typed(name, cppType(member.Typeref)))
		}
	}
	fill := structFill
	if d.isAbstract(class.name) {
		notes, fill = append(notes, "«abstract»"), interfaceFill
	}
	if base := d.tags[class.name].Inherits; d.shows(base) {
		d.edge(base, class.name, embedsArrow)
	} else if base != "" {
		notes = append(notes, "derives from "+base)
	}
	return d.box(class.name, strings.Join(notes, " "), class.name, fill, fields, methods)
}

func (d *cppDrawing) isAbstract(class string) bool {
	for _, member := range d.tags {
		if member.Scope == class && strings.Contains(member.Properties, "pure") {
			return true
		}
	}
	return false
}

// addAssociation draws field as an arrow, if its type is in the diagram.
func (d *cppDrawing) addAssociation(field tag) bool {
	parts := cppElement.FindStringSubmatch(cppType(field.Typeref))
	if parts == nil {
		return false
	}
	multiplicity := "1"
	if parts[1] != "" {
		multiplicity = "*"
	}
	for _, element := range []string{field.Scope + "::" + parts[3], parts[3]} {
		if d.shows(element) {
			d.association(field.Scope, element, field.Name, multiplicity, parts[4] == "&")
			return true
		}
	}
	return false
}

func cppMethod(name string, member tag) string {
	list, _, _ := strings.Cut(strings.TrimPrefix(member.Signature, "("), ")")
	var parameters []string
	for parameter := range strings.FieldsFuncSeq(list, func(letter rune) bool { return letter == ',' }) {
		parameter = cppType(parameter)
		if parts := cppParameter.FindStringSubmatch(parameter); parts != nil {
			parameter = typed(parts[2], strings.TrimSpace(parts[1]))
		}
		parameters = append(parameters, parameter)
	}
	text := method(name, parameters, strings.TrimPrefix(cppType(member.Typeref), "void"))
	if strings.Contains(member.Properties, "pure") {
		text += " = 0"
	}
	return text
}

// cppType shortens a type: "const sf::Font &" becomes "Font&".
func cppType(text string) string {
	return cppSpacing.ReplaceAllString(cppNoise.ReplaceAllString(strings.TrimSpace(text), ""), "$1")
}
