package page

import (
	"bytes"
	"embed"
	"html/template"
	"strings"

	"missile-command/compare/internal/result"
)

//go:embed head.html many.html style.css
var tableFiles embed.FS

func render(name string, data table) ([]byte, error) {
	templates, err := template.New(name).Funcs(template.FuncMap{
		"css": func(verdict result.Verdict) string { return strings.ReplaceAll(string(verdict), " ", "-") },
	}).ParseFS(tableFiles, "*")
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	err = templates.Execute(&page, data)
	return page.Bytes(), err
}
