// Package pages turns the report's Markdown into the HTML that is printed as its PDF.
package pages

import (
	"bytes"
	"crypto/sha256"
	_ "embed" // for the style sheet
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
)

// StampFile lies beside the PDF, and says what that was made from.
const StampFile = "report.pdf.sources"

//go:embed print.css
var style string

var (
	// A link into the repository would lead nowhere from a PDF, so it becomes
	// a mention of its file.
	codeLink  = regexp.MustCompile(`<a href="\.\./([^"]+\.go)">(<code>.*?</code>)</a>`)
	otherLink = regexp.MustCompile(`<a href="[^":]+">(.*?)</a>`)
	picture   = regexp.MustCompile(`<img src="([^"]+)"`)
)

// HTML returns the report in folder as a page to print, and a stamp that
// changes with the page or any picture on it.
func HTML(folder string) (page []byte, stamp string, err error) {
	markdown, err := os.ReadFile(filepath.Join(folder, "README.md"))
	if err != nil {
		return nil, "", err
	}
	var body bytes.Buffer
	if err := goldmark.New(goldmark.WithExtensions(extension.Table)).Convert(markdown, &body); err != nil {
		return nil, "", err
	}
	text := otherLink.ReplaceAll(codeLink.ReplaceAll(body.Bytes(), []byte(`<span data-file="$1">$2</span>`)), []byte("$1"))
	page = fmt.Appendf(nil, `<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Missile Command in Go: report</title><style>%s</style>%s`, style, text)
	sources := bytes.Clone(page)
	for _, match := range picture.FindAllSubmatch(page, -1) {
		data, err := os.ReadFile(filepath.Join(folder, string(match[1])))
		if err != nil {
			return nil, "", err
		}
		sources = append(sources, data...)
	}
	return page, fmt.Sprintf("%x\n", sha256.Sum256(sources)), nil
}
