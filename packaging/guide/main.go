// Guide prints the guide, the C++ questions and the C++ version as one page of HTML, for the Windows zip.
package main

import (
	_ "embed" // for the template
	"html/template"
	"io"
	"log"
	"os"
	"path"
	"strings"

	"missile-command/compare/highlight"
	"missile-command/compare/reference"
)

//go:embed guide.html
var layout string

func main() {
	if err := write(os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func write(output io.Writer) error {
	solution, err := reference.Load()
	if err != nil {
		return err
	}
	page, err := template.New("guide").Funcs(template.FuncMap{
		"anchor": reference.FileAnchor,
		"base":   path.Base,
		"colors": func() template.CSS { return highlight.Style },
		"joined": func(lines []string) template.HTML { return template.HTML(strings.Join(lines, "\n")) },
		"number": func(index int) int { return index + 1 },
	}).Parse(layout)
	if err != nil {
		return err
	}
	return page.Execute(output, solution)
}
