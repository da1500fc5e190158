package collect

import (
	"cmp"
	"fmt"
	"html"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"

	"missile-command/compare/reference"
)

var (
	link        = regexp.MustCompile(`<a href="([^"#]*)#?([^"]*)">(.*?)</a>`)
	title       = regexp.MustCompile(`<h1[^>]*>(.*)</h1>\n`)
	stepHeading = regexp.MustCompile(`^<h[23] id="([^"]+)">(.*)</h`)
	criterionID = regexp.MustCompile(`\b[CEMTRHP]\d\d?\b`)
	tag         = regexp.MustCompile(`<[^>]*>`)
)

func addDocuments(solution *reference.Solution, folder string) error {
	converter := goldmark.New(
		goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID()))
	for _, name := range []string{"guide", "cpp"} {
		markdown, err := os.ReadFile(filepath.Join(folder, name+".md"))
		if err != nil {
			return err
		}
		var converted strings.Builder
		if err := converter.Convert(markdown, &converted); err != nil {
			return err
		}
		text := strings.ReplaceAll(converted.String(), ` id="`, ` id="`+name+"-")
		text = link.ReplaceAllStringFunc(text, func(found string) string { return relink(solution, name, found) })
		solution.Documents = append(solution.Documents, reference.Document{
			Name: name, Title: title.FindStringSubmatch(text)[1],
			Lines: strings.Split(title.ReplaceAllString(text, ""), "\n"),
		})
	}
	solution.Steps = steps(solution.Documents[0])
	return nil
}

// relink keeps a link to one of the documents or to the C++ version, and leaves only the text of any other.
func relink(solution *reference.Solution, document, found string) string {
	parts := link.FindStringSubmatch(found)
	file, anchor, text := cmp.Or(parts[1], document+".md"), parts[2], parts[3]
	source := path.Join("report", file)
	switch place := solution.Cpp[tag.ReplaceAllString(text, "")]; {
	case file == "guide.md" || file == "cpp.md":
		anchor = strings.TrimSuffix(strings.TrimSuffix(file, ".md")+"-"+anchor, "-")
	case place.File == source:
		anchor = fmt.Sprint(reference.FileAnchor(source), "-", place.Line)
	case solution.Files[source] != nil:
		anchor = reference.FileAnchor(source)
	default:
		return text
	}
	return fmt.Sprintf(`<a href="#%s">%s</a>`, anchor, text)
}

// steps finds each criterion in a step's "Now met", or else in the table of what only a person can judge.
func steps(guide reference.Document) map[string]reference.Step {
	all, current := map[string]reference.Step{}, reference.Step{}
	for _, line := range guide.Lines {
		if heading := stepHeading.FindStringSubmatch(line); heading != nil {
			current = reference.Step{
				Order: current.Order + 1, Anchor: heading[1], Title: html.UnescapeString(heading[2]),
			}
		}
		if strings.HasPrefix(line, "<p><strong>Now met:") || strings.HasPrefix(line, "<td>") {
			for _, id := range criterionID.FindAllString(line, -1) {
				all[id] = cmp.Or(all[id], current)
			}
		}
	}
	return all
}
