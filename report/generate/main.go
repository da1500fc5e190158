// Generate rebuilds the report's diagrams with Universal Ctags and Graphviz,
// and its PDF with WeasyPrint. Run it with make report.
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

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
	if err := writePDF(); err != nil {
		log.Fatal(err)
	}
}

func writeDiagrams() error {
	if err := diagram.WriteTags("."); err != nil {
		return err
	}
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
	svg, err := filter([]byte(dot), "dot", "-Tsvg")
	if err != nil {
		return err
	}
	// A browser that lacks the font should fall back on a similar one.
	svg = bytes.ReplaceAll(svg, []byte(`font-family="DejaVu Sans"`), []byte(`font-family="DejaVu Sans, sans-serif"`))
	return os.WriteFile(path, append(svg, diagram.Stamp(dot)...), fileMode)
}

func writePDF() error {
	page, stamp, err := pages.HTML(folder)
	if err != nil {
		return err
	}
	if _, err := filter(page, "weasyprint", "--base-url", folder, "-", filepath.Join(folder, "report.pdf")); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, pages.StampFile), []byte(stamp), fileMode)
}

// filter runs a tool on input and returns its output.
func filter(input []byte, tool string, arguments ...string) ([]byte, error) {
	command := exec.Command(tool, arguments...)
	command.Stdin, command.Stderr = bytes.NewReader(input), os.Stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", tool, err)
	}
	return output, nil
}
