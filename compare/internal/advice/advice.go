// Package advice finds common mistakes by reading. Advice never changes a verdict.
// To add a rule, write a function that reports places, and put it in [Rules].
package advice

import (
	"fmt"
	"regexp"
	"slices"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/roles"
)

const (
	mostFindingsOfARule = 5
	linesOfEvidence     = 4
)

// search is one rule's look through a program.
type search struct {
	*cpp.Program
	roles    roles.Classes
	rule     string
	findings []result.Finding
}

func (s *search) report(place cpp.Place, format string, values ...any) {
	isSame := func(other result.Finding) bool { return other.File == place.File && other.Line == place.Line }
	if len(s.findings) < mostFindingsOfARule && !slices.ContainsFunc(s.findings, isSame) {
		s.findings = append(s.findings, result.Finding{
			Rule: s.rule, Message: fmt.Sprintf(format, values...),
			Evidence: result.Quote(s.Program, place, linesOfEvidence),
		})
	}
}

// Find applies every rule.
func Find(program *cpp.Program, classes roles.Classes) []result.Finding {
	findings := []result.Finding{}
	for _, rule := range Rules() {
		search := &search{Program: program, roles: classes, rule: rule.Name}
		if rule.find != nil {
			rule.find(search)
		}
		findings = append(findings, search.findings...)
	}
	return findings
}

// matches reports whether code matches a pattern outside its string literals.
func matches(pattern *regexp.Regexp, code string) bool {
	return pattern.MatchString(cpp.WithoutLiterals(code))
}

// firstLine returns only the line on which a class or function begins.
func firstLine(place cpp.Place) cpp.Place {
	place.Last = place.Line
	return place
}
