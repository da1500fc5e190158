// Package check judges the criteria that reading can settle. To add one, write a
// function from the model to a judgement, and put it in [checks].
package check

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/roles"
)

// Subject is the program that is judged.
type Subject struct {
	*cpp.Program
	Roles  roles.Classes
	Unread []result.Note // own files that could not be read at all
}

func checks() map[string]func(Subject) result.Judgement {
	return map[string]func(Subject) result.Judgement{
		"C4": polymorphism, "E1": towerType, "E3": abstractProjectile, "E12": oneContainer,
		"E4": func(s Subject) result.Judgement { return derivesFromProjectile(s, roles.Missile) },
		"E8": func(s Subject) result.Judgement { return derivesFromProjectile(s, roles.Meteorite) },
		"M1": menuAttempted, "M2": noRecursion, "M3": menuAttempted,
		"T1": towersAttempted, "T2": towersAttempted,
		"R1": roundsAttempted, "R2": roundsAttempted, "R3": roundsAttempted, "R4": roundsAttempted,
		"H1": scoreAttempted, "H2": fileAttempted, "H3": fileAttempted, "H4": scoreAttempted,
	}
}

// Read returns a judgement for every criterion.
func Read(subject Subject) map[string]result.Judgement {
	judgements, checks := map[string]result.Judgement{}, checks()
	for _, criterion := range result.Criteria() {
		switch check := checks[criterion.ID]; {
		case check != nil:
			judgements[criterion.ID] = check(subject)
		case criterion.IsAboutReport():
			judgements[criterion.ID] = subject.notChecked("Your report is not read.")
		case criterion.ID == "C3" || criterion.ID == "E11":
			judgements[criterion.ID] = subject.notChecked("Only a person can judge this.")
		default:
			judgements[criterion.ID] = subject.needsPlaying()
		}
	}
	return judgements
}

const linesOfEvidence = 5

func (s Subject) judge(verdict result.Verdict, reason string, places []cpp.Place) result.Judgement {
	judgement := result.Judgement{Verdict: verdict, Reason: reason}
	for _, place := range places {
		if evidence := result.Quote(s.Program, place, linesOfEvidence); place.File != "" && !slices.Contains(judgement.Evidence, evidence) {
			judgement.Evidence = append(judgement.Evidence, evidence)
		}
	}
	return judgement
}

func (s Subject) met(reason string, places ...cpp.Place) result.Judgement {
	return s.judge(result.Met, reason, places)
}

func (s Subject) notMet(reason string, places ...cpp.Place) result.Judgement {
	return s.judge(result.NotMet, reason, places)
}

func (s Subject) notChecked(reason string, places ...cpp.Place) result.Judgement {
	return s.judge(result.NotChecked, reason, places)
}

func (s Subject) needsPlaying() result.Judgement {
	return s.notChecked("Reading the code cannot settle this, and the game was not played.")
}

// absent is "not met" for something that was not found, unless it may be in
// code that could not be read: a file that does not parse whole, and matches hint.
func (s Subject) absent(hint *regexp.Regexp, reason string, places ...cpp.Place) result.Judgement {
	if len(s.Unread) > 0 {
		return s.notChecked(fmt.Sprintf("What it needs was not found, but %s could not be read.", s.Unread[0].Path))
	}
	for _, file := range s.Files {
		if len(file.Damaged) > 0 && hint.MatchString(file.Text) {
			return s.notChecked(fmt.Sprintf("What it needs was not found, but %s does not parse whole.", file.Path),
				cpp.Place{File: file.Path, Line: file.Damaged[0], Last: file.Damaged[0]})
		}
	}
	return s.notMet(reason, places...)
}

// missing judges a criterion that needs a class which was not found.
func (s Subject) missing(role roles.Role) result.Judgement {
	reason := fmt.Sprintf("There is no class %s. If yours has another name, say so with -role %[1]s=NAME.", role)
	return s.absent(regexp.MustCompile(`(?i)(class|struct)\s[^;{]*`+string(role)[:4]), reason)
}

// head returns the start of a class's declaration, up to its brace.
func (s Subject) head(class *cpp.Class) cpp.Place {
	place := class.Place
	lines := s.File(place.File).Lines(place.Line, place.Line+linesOfEvidence)
	brace := max(slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "{") }), 0)
	place.Last = place.Line + brace
	if strings.TrimSpace(lines[brace]) == "{" {
		place.Last--
	}
	return place
}

// isDamaged reports whether a line of the class or of one of its bases did not parse.
func (s Subject) isDamaged(class *cpp.Class) bool {
	return slices.ContainsFunc(class.Ancestors(), func(class *cpp.Class) bool {
		return slices.ContainsFunc(s.File(class.File).Damaged, func(line int) bool { return class.Line <= line && line <= class.Last })
	})
}
