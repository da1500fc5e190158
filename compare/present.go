package main

import (
	"encoding/json"
	"errors"

	"golang.org/x/sync/errgroup"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/draft"
	"missile-command/compare/internal/examine"
	"missile-command/compare/internal/page"
	"missile-command/compare/internal/rescue"
	"missile-command/compare/internal/roles"
	"missile-command/compare/internal/sheets"
)

// present makes the page, the diagrams, the report draft and result.json.
func (e examiner) present(found examine.Examination) ([]file, error) {
	program, classes := found.Code.Program, found.Code.Roles
	main := []*cpp.Class{classes.Of(roles.Tower), classes.Of(roles.Missile), classes.Of(roles.Meteorite)}
	drawn, err := sheets.Draw(e.graphviz, program, main)
	if err != nil {
		return nil, err
	}
	var painting errgroup.Group
	painting.SetLimit(2) // each picture takes up to 32 MB
	diagrams := make([]draft.Diagram, len(drawn))
	for index, sheet := range drawn {
		painting.Go(rescue.Wrap(func() error {
			data, err := sheet.PNG()
			diagrams[index] = draft.Diagram{Sheet: sheet, PNG: data}
			return err
		}))
	}
	html, errPage := page.One(found, drawn, e.withOurSource)
	if err := errors.Join(painting.Wait(), errPage); err != nil {
		return nil, err
	}
	report, errDraft := draft.Write(found, diagrams)
	stored, errJSON := json.MarshalIndent(found.Result, "", "  ")
	files := []file{
		{pageName, html}, {draft.FileName, report}, {"result.json", append(stored, '\n')},
		{"classes.puml", []byte(sheets.PlantUML(program))},
	}
	for _, diagram := range diagrams {
		files = append(files,
			file{diagram.Name + ".svg", []byte(diagram.SVG)}, file{diagram.Name + ".png", diagram.PNG})
	}
	return files, errors.Join(errDraft, errJSON)
}
