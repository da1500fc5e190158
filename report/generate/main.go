// Generate rebuilds the report's diagrams, what missile-compare shows of our
// solution, and the PDF, which needs WeasyPrint. Run it with make report.
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"missile-command/compare/uml"
	"missile-command/report/internal/collect"
	"missile-command/report/internal/diagram"
	"missile-command/report/internal/pages"
)

const (
	folder   = "report"
	fileMode = 0o644
)

func main() {
	if err := writeDiagrams(); err != nil {
		log.Fatal(err)
	}
	if err := writeReference(); err != nil {
		log.Fatal(err)
	}
	if err := writePDF(); err != nil {
		log.Fatal(err)
	}
}

func writeDiagrams() error {
	sources, err := diagram.Sources(".")
	if err != nil {
		return err
	}
	for name, text := range sources {
		path := filepath.Join(folder, "diagrams", name)
		if err := os.WriteFile(path, []byte(text), fileMode); err != nil {
			return err
		}
		if stem, ok := strings.CutSuffix(path, ".dot"); ok {
			if err := layOut(text, stem+".svg"); err != nil {
				return err
			}
		}
	}
	return nil
}

func layOut(dot, path string) error {
	picture, err := uml.LayOut(uml.Render, dot)
	if err != nil {
		return err
	}
	return os.WriteFile(path, []byte(picture.SVG+diagram.Stamp(dot)), fileMode)
}

func writeReference() error {
	data, err := collect.JSON(".")
	if err != nil {
		return err
	}
	return os.WriteFile(collect.File, data, fileMode)
}

func writePDF() error {
	page, stamp, err := pages.HTML(folder)
	if err != nil {
		return err
	}
	printer := exec.Command("weasyprint", "--base-url", folder, "-", filepath.Join(folder, "report.pdf"))
	printer.Stdin, printer.Stderr = bytes.NewReader(page), os.Stderr
	if err := printer.Run(); err != nil {
		return fmt.Errorf("weasyprint: %w", err)
	}
	return os.WriteFile(filepath.Join(folder, pages.StampFile), []byte(stamp), fileMode)
}
