// Package pages turns the report's Markdown into the HTML that is printed as its PDF.
package pages

import (
	"bytes"
	"crypto/sha256"
	_ "embed" // for the style sheet
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	highlighting "github.com/yuin/goldmark-highlighting/v2"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer/html"
)

// StampFile lies beside the PDF, and says what that was made from.
const StampFile = "report.pdf.sources"

//go:embed print.css
var style string

var (
	link     = regexp.MustCompile(`<a href="([^":#]*)(?:#([^"]*))?">(.*?)</a>`)
	heading  = regexp.MustCompile(`<h([123]) id="([^"]+)">(.*?)</h`)
	source   = regexp.MustCompile(`<!-- from (\S+) -->\n(?s:(<pre.*?</pre>))`)
	criteria = regexp.MustCompile(`<table>(\s*<thead>\s*<tr>\s*<th>ID</th>\s*<th>Criterion)`)
	// Text between tags, where a line could break between the two plus signs.
	cppInProse = regexp.MustCompile(`>[^<]*C\+\+`)
	picture    = regexp.MustCompile(`<img src="([^"]+)"`)
)

// Documents returns the report's pages, in the order in which they are printed.
func Documents() []string { return []string{"README.md", "guide.md", "sfml.md", "cpp.md", "go.md"} }

// HTML returns the documents in folder as one page to print,
// and a stamp that changes with the page or any picture on it.
func HTML(folder string) (page []byte, stamp string, err error) {
	var body string
	for _, document := range Documents() {
		part, err := render(folder, document)
		if err != nil {
			return nil, "", err
		}
		body += part
	}
	// The table of contents comes after the report's introduction.
	body = strings.Replace(body, "<h2", tableOfContents(body)+"<h2", 1)
	page = fmt.Appendf(nil, `<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Missile Command in Go: report</title><style>%s</style>%s`, style, body)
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

// render returns one document, with its own name in front of every anchor.
func render(folder, document string) (string, error) {
	markdown, err := os.ReadFile(filepath.Join(folder, document))
	if err != nil {
		return "", err
	}
	converter := goldmark.New(
		goldmark.WithExtensions(extension.Table, highlighting.NewHighlighting(highlighting.WithStyle("xcode"))),
		goldmark.WithParserOptions(parser.WithAutoHeadingID()),
		goldmark.WithRendererOptions(html.WithUnsafe()), // keeps our own <br> and comments
	)
	var converted strings.Builder
	if err := converter.Convert(markdown, &converted); err != nil {
		return "", err
	}
	text := strings.ReplaceAll(converted.String(), ` id="`, ` id="`+document+"-")
	text = cppInProse.ReplaceAllStringFunc(text, func(prose string) string {
		return strings.ReplaceAll(prose, "C++", "<nobr>C++</nobr>")
	})
	text = source.ReplaceAllString(text, `<figure><figcaption>$1</figcaption>$2</figure>`)
	text = criteria.ReplaceAllString(text, `<table class="criteria">$1`)
	text = link.ReplaceAllStringFunc(text, func(found string) string {
		parts := link.FindStringSubmatch(found)
		return relink(document, parts[1], parts[2], parts[3])
	})
	return fmt.Sprintf(`<article id="%s-">%s</article>`, document, text), nil
}

// relink keeps a link within the PDF. One into the repository would lead
// nowhere, so it becomes a mention of its file.
func relink(document, file, anchor, text string) string {
	switch {
	case file == "":
		return fmt.Sprintf(`<a href="#%s-%s">%s</a>`, document, anchor, text)
	case slices.Contains(Documents(), file):
		return relink(file, "", anchor, text)
	default:
		return fmt.Sprintf(`<span data-file="%s">%s</span>`, path.Join("report", file), text)
	}
}

func tableOfContents(body string) string {
	list := `<nav><p class="title">Contents</p>`
	for _, match := range heading.FindAllStringSubmatch(body, -1) {
		list += fmt.Sprintf(`<a class="level%s" href="#%s">%s</a>`, match[1], match[2], match[3])
	}
	return list + "</nav>"
}
