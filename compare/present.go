package main

import (
	"encoding/json"
	"errors"

	"golang.org/x/sync/errgroup"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/examine"
	"missile-command/compare/internal/page"
	"missile-command/compare/internal/rescue"
	"missile-command/compare/internal/roles"
	"missile-command/compare/internal/sheets"
)

// present makes the page, the diagrams and result.json. Without our source, the page may be sent to a student.
func present(found examine.Examination, withOurSource bool) ([]file, error) {
	program, classes := found.Code.Program, found.Code.Roles
	main := []*cpp.Class{classes.Of(roles.Tower), classes.Of(roles.Missile), classes.Of(roles.Meteorite)}
	diagrams, err := sheets.Draw(program, main)
	if err != nil {
		return nil, err
	}
	var painting errgroup.Group
	painting.SetLimit(2) // each picture takes up to 32 MB
	pictures := make([]file, len(diagrams))
	for index, sheet := range diagrams {
		painting.Go(rescue.Wrap(func() error {
			data, err := sheet.PNG()
			pictures[index] = file{sheet.Name + ".png", data}
			return err
		}))
	}
	html, errPage := page.One(found.Result, program, diagrams)
	stored, errJSON := json.MarshalIndent(found.Result, "", "  ")
	files := []file{{pageName, html}, {"result.json", append(stored, '\n')}, {"classes.puml", []byte(sheets.PlantUML(program))}}
	for _, sheet := range diagrams {
		files = append(files, file{sheet.Name + ".svg", []byte(sheet.SVG)})
	}
	err = errors.Join(painting.Wait(), errPage, errJSON)
	return append(files, pictures...), err
}
