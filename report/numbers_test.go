package report

import (
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"missile-command/report/internal/pages"
)

var (
	// A number from the rules is followed by its formula: 400<!-- = 4*pointsPerKill -->.
	quotedNumber = regexp.MustCompile(`(\d+)<!-- = (.+?) -->`)
	identifier   = regexp.MustCompile(`(?:\w+\.)?([A-Za-z]\w*)`)
	goConstant   = regexp.MustCompile(`(?m)^(?:const |\t)(\w+) += (.+?)(?: +//.*)?$`)
	cppConstant  = regexp.MustCompile(`constexpr \S+ (\w+) = (.+?);`)
)

// constants holds a program's constants as they are written, by their names in lower case.
type constants map[string]string

func constantsIn(t *testing.T, declaration *regexp.Regexp, patterns ...string) constants {
	found := constants{}
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			for _, match := range declaration.FindAllStringSubmatch(contents(t, path), -1) {
				found[strings.ToLower(match[1])] = match[2]
			}
		}
	}
	return found
}

// expand replaces every name in formula by its definition. An unknown name leaves "()".
func (c constants) expand(formula string) string {
	return identifier.ReplaceAllStringFunc(formula, func(name string) string {
		return "(" + c.expand(c[strings.ToLower(identifier.ReplaceAllString(name, "$1"))]) + ")"
	})
}

func TestQuotedNumbersAreThoseOfBothPrograms(t *testing.T) {
	programs := map[string]constants{
		"Go": constantsIn(t, goConstant, "../scene/*.go", "../objects/*.go",
			"../games/missilecommand/*.go", "../internal/scores/topfive.go"),
		"C++": constantsIn(t, cppConstant, "sfml/include/*", "sfml/source/*"),
	}
	programs["C++"]["cooldownticks"], programs["C++"]["announcementticks"] = "cooldownSeconds * ticksPerSecond", "announcementSeconds * ticksPerSecond"
	var quotations [][]string
	for _, document := range pages.Documents() {
		quotations = append(quotations, quotedNumber.FindAllStringSubmatch(contents(t, document), -1)...)
	}
	if len(quotations) == 0 {
		t.Fatal("no number is quoted")
	}
	for _, quoted := range quotations {
		for language, program := range programs {
			got, err := types.Eval(token.NewFileSet(), nil, token.NoPos, program.expand(quoted[2]))
			if err != nil || got.Value.String() != quoted[1] {
				t.Errorf("the report says that %s is %s, but in %s it is %v (%v)", quoted[2], quoted[1], language, got.Value, err)
			}
		}
	}
}

func TestNoJustificationHasAnUncheckedNumber(t *testing.T) {
	justification := regexp.MustCompile(`(?m)^\| [A-Z]\d+ \| (.+?) \|`)
	for _, row := range justification.FindAllStringSubmatch(contents(t, "README.md"), -1) {
		if regexp.MustCompile(`\b\d`).MatchString(quotedNumber.ReplaceAllString(row[1], "")) {
			t.Errorf("a number has no <!-- = formula --> after it: %s", row[0])
		}
	}
}
