package uml

import (
	"bytes"
	"encoding/xml"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/fogleman/gg"
)

func TestAnyTextStaysText(t *testing.T) {
	const text = `</td><script>"&amp;' \N } å --> ]]>` + "\x00"
	diagram := Diagram{
		Boxes: []Box{{ID: text, Name: text, Note: text, Fields: []string{text}, Methods: []string{text}},
			{ID: "B", Name: "B"}},
		Arrows: []Arrow{{From: text, To: "B", Kind: Composition, Label: text, Multiplicity: "*"}},
	}
	picture, err := LayOut(Render, diagram.Dot())
	if err != nil {
		t.Fatal(err)
	}
	shown, decoder := 0, xml.NewDecoder(strings.NewReader(picture.SVG))
	for token, err := decoder.Token(); token != nil; token, err = decoder.Token() {
		if start, ok := token.(xml.StartElement); err != nil || ok && start.Name.Local == "script" {
			t.Fatalf("the SVG has %v (%v)", token, err)
		}
		if data, ok := token.(xml.CharData); ok && bytes.Contains(data, []byte(`</td><script>"&amp;' ∖N } å`)) {
			shown++
		}
	}
	if shown != 5 {
		t.Errorf("the text is shown whole %d times, not 5", shown)
	}
}

func TestThePNGShowsEachBoxInItsColour(t *testing.T) {
	picture, err := LayOut(Render, Diagram{
		Boxes:  []Box{{ID: "A", Name: "Base", Kind: Abstract}, {ID: "B", Name: "Derived"}},
		Arrows: []Arrow{{From: "B", To: "A"}},
	}.Dot())
	if err != nil {
		t.Fatal(err)
	}
	data, err := picture.PNG()
	if err != nil {
		t.Fatal(err)
	}
	image, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	middle, inset := image.Bounds().Dx()/2, pixelsPerPoint*9
	topRed, _, topBlue, _ := image.At(middle, inset).RGBA()
	bottomRed, _, bottomBlue, _ := image.At(middle, image.Bounds().Dy()-inset).RGBA()
	if topRed <= topBlue || bottomRed >= bottomBlue {
		t.Error("the base is not yellow and on top, with the derived class blue below it")
	}
}

func TestNoMultiplicityLiesOnADiamondOrABox(t *testing.T) {
	diagram := Diagram{Boxes: []Box{{ID: "Manager", Name: "StateManager"}, {ID: "State", Name: "State"}}}
	for _, name := range []string{"Highscore", "MenuState", "VictoryState"} {
		diagram.Boxes = append(diagram.Boxes, Box{ID: name, Name: name})
		diagram.Arrows = append(diagram.Arrows, Arrow{From: "State", To: name, Kind: Composition, Multiplicity: "1"})
	}
	diagram.Arrows = append(diagram.Arrows,
		Arrow{From: "State", To: "Manager", Kind: Association, Multiplicity: "0..1"},
		Arrow{From: "Manager", To: "State", Kind: Composition, Multiplicity: "*"})
	picture, err := LayOut(Render, diagram.Dot())
	if err != nil {
		t.Fatal(err)
	}
	if len(picture.shifts) != len(diagram.Arrows) {
		t.Fatalf("%d multiplicities were moved", len(picture.shifts))
	}
	drawn, _ := readObstacles(picture.SVG)
	for _, label := range picture.shifts {
		firstLetter := around(label.to, gg.Point{X: label.to.X + letterWidth, Y: label.to.Y - letterHeight})
		covered := slices.DeleteFunc(slices.Clone(drawn.solids), func(solid rectangle) bool {
			return !solid.overlaps(firstLetter)
		})
		if len(covered) != 1 { // itself
			t.Errorf("the multiplicity at %v lies on %v", label.to, covered)
		}
	}
}
