package report

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	link    = regexp.MustCompile(`\[([^\]]*)\]\(([^):\s]+)\)`)
	symbol  = regexp.MustCompile("^`([\\w.:]+)`$")
	snippet = regexp.MustCompile("(?s)(?:<!-- from (\\S+) -->\n)?```(?:go|cpp|cmake)\n(.*?)```")
	heading = regexp.MustCompile(`(?m)^#+ (.*)$`)
)

func documents(t *testing.T) []string {
	ours, _ := filepath.Glob("*.md")
	manual, _ := filepath.Glob("../docs/*.md")
	if len(ours) == 0 || len(manual) == 0 {
		t.Fatal("no documents")
	}
	return slices.Concat(ours, manual, []string{"../README.md", "../CHANGELOG.md", "sfml/README.md"})
}

// A link whose text is a name in backticks must lead to the file that declares it.
func TestEveryLinkedFileSymbolAndTestExists(t *testing.T) {
	for _, document := range documents(t) {
		for _, match := range link.FindAllStringSubmatch(snippet.ReplaceAllString(contents(t, document), ""), -1) {
			file, anchor, _ := strings.Cut(match[2], "#")
			path := filepath.Join(filepath.Dir(document), cmp.Or(file, filepath.Base(document)))
			name := symbol.FindStringSubmatch(match[1])
			switch _, err := os.Stat(path); {
			case err != nil:
				t.Errorf("%s links to %s, which is gone", document, file)
			case anchor != "" && !slices.Contains(anchors(contents(t, path)), anchor):
				t.Errorf("%s links to %s, which has no such heading", document, match[2])
			case name != nil && name[1] != filepath.Base(path) && !declares(t, path, name[1]):
				t.Errorf("%s links to %s in %s, which does not declare it", document, name[1], file)
			}
		}
	}
}

func anchors(markdown string) (all []string) {
	punctuation := regexp.MustCompile(`[^\w -]`)
	for _, match := range heading.FindAllStringSubmatch(markdown, -1) {
		all = append(all, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return all
}

// declares is true of any file that is not code.
func declares(t *testing.T, path, name string) bool {
	switch filepath.Ext(path) {
	case ".go":
		return declarations(t, path)[name]
	case ".cpp", ".hpp":
		class, member, qualified := strings.Cut(name, "::")
		if qualified && filepath.Base(path) == class+".hpp" {
			name = member
		}
		// A declaration begins its line with a type, and a call does not.
		return regexp.MustCompile(`(?m)^ *(class ` + name + `\b|[\w:<>*& ]+ ` + name + `\(|` + name + `\(.*\)\s+[:{])`).MatchString(contents(t, path))
	default:
		return true
	}
}

// declarations returns what a file declares, as Name, package.Name and Type.Method.
func declarations(t *testing.T, path string) map[string]bool {
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	names := map[string]bool{}
	declare := func(owner, name string) { names[name], names[owner+"."+name] = true, true }
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			owner := file.Name.Name
			if node.Recv != nil {
				owner = strings.TrimPrefix(types.ExprString(node.Recv.List[0].Type), "*")
			}
			declare(owner, node.Name.Name)
			return false
		case *ast.TypeSpec:
			declare(file.Name.Name, node.Name.Name)
		case *ast.ValueSpec:
			for _, name := range node.Names {
				declare(file.Name.Name, name.Name)
			}
		}
		return true
	})
	return names
}

// Every block of Go or C++ follows a comment <!-- from PATH --> that names its
// file. A blank line in a block may stand for lines that are left out.
func TestEverySnippetIsAQuotation(t *testing.T) {
	for _, document := range documents(t) {
		for _, match := range snippet.FindAllStringSubmatch(contents(t, document), -1) {
			if match[1] == "" {
				t.Errorf("%s does not say where this is from:\n%s", document, match[2])
				continue
			}
			rest := unindented(contents(t, filepath.Join("..", match[1])))
			for passage := range strings.SplitSeq(strings.TrimSpace(match[2]), "\n\n") {
				_, after, found := strings.Cut(rest, unindented(passage)+"\n")
				if rest = "\n" + after; !found {
					t.Errorf("%s quotes what %s does not say:\n%s", document, match[1], passage)
					break
				}
			}
		}
	}
}

func unindented(code string) string {
	return regexp.MustCompile(`\n[ \t]+`).ReplaceAllString("\n"+code, "\n")
}
