// Package draft writes the start of a student's report, as a Word document. It holds facts and questions, and none
// of the student's prose.
package draft

import (
	"archive/zip"
	"bytes"
	"embed"
	"encoding/xml"
	"fmt"
	"image/png"
	"path"
	"slices"
	"strings"
	"text/template"

	"missile-command/compare/internal/check"
	"missile-command/compare/internal/examine"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/sheets"
)

// FileName is the draft's name in the output.
const FileName = "report-draft.docx"

//go:embed parts
var parts embed.FS

// Diagram is a sheet with its picture.
type Diagram struct {
	sheets.Sheet
	PNG []byte
}

// contents is what the templates fill in.
type contents struct {
	Name, Grade string
	Extras      []string
	Figures     []figure
	Tables      []table
}

type figure struct {
	Number        int
	Caption       string
	Width, Height int // in Word's units for pictures, of which a point has 12,700
	IsLandscape   bool
}

type table struct {
	Heading check.Group
	Rows    []row
}

type row struct {
	ID, Text string
	Note     string // unless it is met
	Places   []place
}

type place struct{ Name, Line string }

// Write returns the document. The same examination gives the same bytes.
func Write(found examine.Examination, diagrams []Diagram) ([]byte, error) {
	filled, files := describe(found), []file{}
	for index, diagram := range diagrams {
		fitted, err := fit(diagram)
		if err != nil {
			return nil, err
		}
		fitted.Number = index + 1
		filled.Figures = append(filled.Figures, fitted)
		files = append(files, file{fmt.Sprintf("word/media/diagram%d.png", fitted.Number), diagram.PNG})
	}
	texts, err := filled.render()
	if err != nil {
		return nil, err
	}
	return zipped(append(texts, files...))
}

// describe takes the student to aim at the base game and each extra that was attempted.
func describe(found examine.Examination) contents {
	filled, groups := contents{Name: found.Name}, []check.Group{check.Code, check.BaseGame}
	_, extras := check.Standings(found.Result)
	for _, extra := range extras {
		if !extra.IsUntried() {
			filled.Extras, groups = append(filled.Extras, string(extra.Group)), append(groups, extra.Group)
		}
	}
	filled.Grade = check.GradeWith(len(filled.Extras))
	for _, group := range groups {
		criteria := table{Heading: group}
		for _, criterion := range check.All() {
			if criterion.Group == group {
				criteria.Rows = append(criteria.Rows, rowOf(found, criterion))
			}
		}
		filled.Tables = append(filled.Tables, criteria)
	}
	return filled
}

func rowOf(found examine.Examination, criterion check.Check) row {
	const mostPlaces = 2
	judgement, filled := found.Criteria[criterion.ID], row{ID: criterion.ID, Text: criterion.Text}
	if judgement.Verdict != result.Met {
		filled.Note = fmt.Sprintf("This was %s. See the page.", judgement.Verdict)
		return filled
	}
	for _, evidence := range judgement.Evidence {
		name, _ := found.Code.Around(evidence.File, evidence.Line)
		isSame := func(other place) bool { return other.Name == name }
		if len(filled.Places) < mostPlaces && !slices.ContainsFunc(filled.Places, isSame) {
			line := fmt.Sprintf("%s, line %d", path.Base(evidence.File), evidence.Line)
			filled.Places = append(filled.Places, place{name, line})
		}
	}
	return filled
}

// fit turns the page if that makes the diagram clearly larger. It leaves room for a heading and a caption.
func fit(diagram Diagram) (figure, error) {
	const shortSide, longSide, textHeight, unitsInPoint, clearly = 482, 728, 70, 12_700, 1.1
	size, err := png.DecodeConfig(bytes.NewReader(diagram.PNG))
	if err != nil {
		return figure{}, err
	}
	width := diagram.Width
	height := width * float64(size.Height) / float64(size.Width)
	scale := min(1, shortSide/width, (longSide-textHeight)/height)
	turned := min(1, longSide/width, (shortSide-textHeight)/height)
	fitted := figure{Caption: diagram.Caption, IsLandscape: turned > clearly*scale}
	if fitted.IsLandscape {
		scale = turned
	}
	fitted.Width, fitted.Height = int(width*scale*unitsInPoint), int(height*scale*unitsInPoint)
	return fitted, nil
}

type file struct {
	name string
	data []byte
}

func (c contents) render() (files []file, err error) {
	functions := template.FuncMap{"paragraph": paragraph, "join": strings.Join}
	templates, err := template.New("").Funcs(functions).ParseFS(parts, "parts/*")
	if err != nil {
		return nil, err
	}
	for _, part := range []struct{ template, name string }{
		{"types.xml", "[Content_Types].xml"}, {"package.xml", "_rels/.rels"}, {"document.xml", "word/document.xml"},
		{"relations.xml", "word/_rels/document.xml.rels"}, {"styles.xml", "word/styles.xml"},
		{"settings.xml", "word/settings.xml"},
	} {
		text := bytes.NewBufferString(xml.Header)
		if err := templates.ExecuteTemplate(text, part.template, c); err != nil {
			return nil, err
		}
		files = append(files, file{part.name, text.Bytes()})
	}
	return files, nil
}

// paragraph is the only way for text into the document. It replaces the characters that XML cannot hold.
func paragraph(style, text string) string {
	var safe strings.Builder
	_ = xml.EscapeText(&safe, []byte(strings.Join(strings.Fields(text), " "))) // a builder never fails
	return fmt.Sprintf(`<w:p><w:pPr><w:pStyle w:val="%s"/></w:pPr><w:r><w:t>%s</w:t></w:r></w:p>`, style, &safe)
}

func zipped(files []file) ([]byte, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, file := range files {
		writer, err := archive.Create(file.name)
		if err != nil {
			return nil, err
		}
		if _, err := writer.Write(file.data); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return data.Bytes(), err
}
