// Package result holds what was found about one hand-in. A [Result] is stored as
// result.json, so its keys may be added to but never changed.
package result

import (
	"fmt"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/observe"
)

// Format and Version name the format of result.json.
const (
	Format  = "missile-compare result"
	Version = 1
)

// Verdict is the outcome for one criterion.
type Verdict string

// The verdicts. A wrong one is worse than none, so whatever is in doubt is NotChecked.
const (
	Met        Verdict = "met"
	NotMet     Verdict = "not met"
	NotChecked Verdict = "not checked"
)

// Result is all that was found about one hand-in.
type Result struct {
	Format   string               `json:"format"`
	Version  int                  `json:"version"`
	Name     string               `json:"name"`
	Grade    string               `json:"grade_not_ruled_out"`
	Criteria map[string]Judgement `json:"criteria"`
	Findings []Finding            `json:"findings"`
	Roles    []Role               `json:"roles"`
	Classes  []Class              `json:"classes"`
	Files    []string             `json:"files"`
	LeftOut  []Note               `json:"left_out"`       // not the student's own, or not part of the game
	Problems []Note               `json:"problems"`       // own files that were not read whole
	Play     *Play                `json:"play,omitempty"` // only if playing was asked for

	Report           string `json:"report"`             // the path of a document that may be the report, or ""
	BuildOutputBytes int64  `json:"build_output_bytes"` // how much of the hand-in need not be sent
	LostFont         string `json:"-"`                  // one that will not be found, and for which play used another
}

// Play says how building and playing went.
type Play struct {
	Played  bool          `json:"played"`
	Notes   []string      `json:"notes"`
	Errors  []Finding     `json:"errors,omitempty"` // the compiler's first
	Opening *observe.Film `json:"-"`                // the first screen, if no game could be started
}

// Judgement is a verdict with its grounds.
type Judgement struct {
	Verdict  Verdict       `json:"verdict"`
	Reason   string        `json:"reason"` // Seen, and then Hint
	Expected string        `json:"expected,omitempty"`
	Seen     string        `json:"seen,omitempty"`
	Hint     string        `json:"hint,omitempty"`    // only if it is not met
	Untried  bool          `json:"untried,omitempty"` // it is part of an extra that was not attempted
	Evidence []Evidence    `json:"evidence,omitempty"`
	Film     *observe.Film `json:"-"` // for the page
}

// Evidence is a few lines of the student's code.
type Evidence struct {
	File string `json:"file"`
	Line int    `json:"line"`
	Code string `json:"code"` // from Line on
}

// Finding is a piece of advice. It never changes a verdict.
type Finding struct {
	Rule    string `json:"rule"`
	Message string `json:"message"`
	Evidence
}

// Role says which class was taken for one of the assignment's classes.
type Role struct {
	Role  string `json:"role"`
	Class string `json:"class"` // empty if none was found
	Why   string `json:"why"`
}

// Class is one of the student's classes.
type Class struct {
	Name     string   `json:"name"`
	Bases    []string `json:"bases"` // as written
	Abstract bool     `json:"abstract"`
	File     string   `json:"file"`
	Line     int      `json:"line"`
}

// Note says why a file or folder was not read, or not read whole.
type Note struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

// New returns a result that describes the program, and has no verdicts yet.
func New(name string, program *cpp.Program) *Result {
	result := &Result{Format: Format, Version: Version, Name: name, Classes: []Class{}, LeftOut: []Note{}, Problems: []Note{}}
	for _, class := range program.Classes {
		bases := []string{}
		for _, base := range class.Bases {
			if !base.IsIndirect {
				bases = append(bases, base.Name)
			}
		}
		result.Classes = append(result.Classes, Class{class.Name, bases, class.IsAbstract(), class.File, class.Line})
	}
	for _, file := range program.Files {
		result.Files = append(result.Files, file.Path)
		if len(file.Damaged) > 0 {
			reason := fmt.Sprintf("something near line %d was not understood, and the rest was read", file.Damaged[0])
			result.Problems = append(result.Problems, Note{file.Path, reason})
		}
	}
	return result
}

// Quote returns at most mostLines lines of a place, without their common indentation.
func Quote(program *cpp.Program, place cpp.Place, mostLines int) Evidence {
	const longestLine = 200
	lines := program.File(place.File).Lines(place.Line, min(place.Last, place.Line+mostLines-1))
	indent := longestLine
	for index, line := range lines {
		letters := []rune(strings.TrimRight(strings.ReplaceAll(line, "\t", "    "), " "))
		lines[index] = string(letters[:min(len(letters), longestLine)])
		if len(letters) > 0 {
			indent = min(indent, len(lines[index])-len(strings.TrimLeft(lines[index], " ")))
		}
	}
	for index, line := range lines {
		lines[index] = line[min(indent, len(line)):]
	}
	return Evidence{place.File, place.Line, strings.Join(lines, "\n")}
}

// NoGrade stands for the grade when a criterion of the base game is not met.
const NoGrade = "none yet"

// OpeningFilm is the name of [Play.Opening] among the films.
const OpeningFilm = "opening"

// Films returns the film of each criterion that has one, by its ID, and that of the opening.
func (r *Result) Films() map[string]*observe.Film {
	films := map[string]*observe.Film{}
	for id, judgement := range r.Criteria {
		if judgement.Film != nil {
			films[id] = judgement.Film
		}
	}
	if r.Play != nil && r.Play.Opening != nil {
		films[OpeningFilm] = r.Play.Opening
	}
	return films
}
