package page

import (
	"fmt"
	"html/template"
	"maps"
	"slices"
	"strings"
	"time"

	"missile-command/compare/cpp"
	"missile-command/compare/cpp/classes"
	"missile-command/compare/highlight"
	"missile-command/compare/internal/result"
	"missile-command/compare/reference"
)

// Limits on the student's code in the page. A hand-in for grade A has about 2,000 lines and 50 kB.
const (
	mostLinesListed    = 12_000
	mostBytesListed    = 400 << 10
	mostBytesColored   = 100 << 10
	longestHighlight   = 5 * time.Second // for code that is made to slow the highlighter down
	mostLinesOfExcerpt = 30
	linesAround        = 6
	mostLinesOfAClass  = 150
)

// listing is a whole file, which a link to it or to one of its lines opens.
type listing struct {
	Anchor, Path, Owner string
	Lines               []line
	Related             []*listing // other files with parts of its classes
}

type line struct {
	Number   int
	Code     template.HTML
	Anchors  []string // of the classes that begin here
	IsMarked bool
}

// listings has each by its path.
type listings map[string]*listing

// excerpt is some lines of a file.
type excerpt struct {
	Path, Name string
	Line       int
	Anchor     string // of that line in the file's listing, if the page has one
	Lines      []line
}

func numbered(code []template.HTML, first int) (lines []line) {
	for index, text := range code {
		lines = append(lines, line{Number: first + index, Code: text})
	}
	return lines
}

// listTheirs takes the shortest files first, so that one huge file does not crowd out the rest.
func listTheirs(program *cpp.Program) listings {
	all, lines, bytes, deadline := listings{}, 0, 0, time.Now().Add(longestHighlight)
	byLength := func(a, b *cpp.File) int { return len(a.Text) - len(b.Text) }
	for index, file := range slices.SortedStableFunc(slices.Values(program.Files), byLength) {
		lines, bytes = lines+strings.Count(file.Text, "\n"), bytes+len(file.Text)
		if lines > mostLinesListed || bytes > mostBytesListed {
			break
		}
		if bytes > mostBytesColored {
			deadline = time.Now()
		}
		code := numbered(highlight.Lines("cpp", file.Text, deadline), 1)
		all[file.Path] = &listing{Anchor: fmt.Sprint("file", index), Path: file.Path, Owner: "Your", Lines: code}
	}
	for _, class := range program.Classes {
		all.addAnchor(class.Place, classes.Anchor(class.Name))
	}
	for _, function := range program.Functions {
		if function.Class != nil {
			all.relate(function.Class.File, function.File)
		}
	}
	return all
}

func listOurs(solution reference.Solution) listings {
	all := listings{}
	for path, code := range solution.Files {
		all[path] = &listing{Anchor: reference.FileAnchor(path), Path: path, Owner: "Our", Lines: numbered(code, 1)}
	}
	for _, name := range slices.Sorted(maps.Keys(solution.Cpp)) {
		place := solution.Cpp[name]
		if anchor := "our-" + classes.Anchor(name); strings.Contains(string(solution.Diagram.SVG), "#"+anchor+`"`) {
			all.addAnchor(place, anchor)
		}
		if class, _, isMember := strings.Cut(name, "::"); isMember {
			all.relate(solution.Cpp[class].File, place.File)
		}
	}
	return all
}

func (l listings) addAnchor(place cpp.Place, anchor string) {
	if file := l[place.File]; file != nil && place.Line >= 1 && place.Line <= len(file.Lines) {
		file.Lines[place.Line-1].Anchors = append(file.Lines[place.Line-1].Anchors, anchor)
	}
}

func (l listings) relate(header, source string) {
	if a, b := l[header], l[source]; a != nil && b != nil && a != b && !slices.Contains(a.Related, b) {
		a.Related, b.Related = append(a.Related, b), append(b.Related, a)
	}
}

// excerpt returns the lines of a place, which has none if its file is not listed.
func (l listings) excerpt(name string, place cpp.Place) excerpt {
	found := excerpt{Path: place.File, Name: name, Line: place.Line}
	if file := l[place.File]; file != nil && place.Line >= 1 && place.Line <= len(file.Lines) {
		found.Anchor = fmt.Sprint(file.Anchor, "-", place.Line)
		found.Lines = dedented(file.Lines[place.Line-1 : min(max(place.Last, place.Line), len(file.Lines))])
	}
	return found
}

// dedented returns a copy of the lines without their common indentation.
func dedented(lines []line) []line {
	lines = slices.Clone(lines)
	first := string(lines[0].Code)
	indent := first[:len(first)-len(strings.TrimLeft(first, " \t"))]
	for _, line := range lines {
		for line.Code != "" && !strings.HasPrefix(string(line.Code), indent) {
			indent = indent[:len(indent)-1]
		}
	}
	for index, line := range lines {
		lines[index].Code = template.HTML(strings.TrimPrefix(string(line.Code), indent))
	}
	return lines
}

// Listings returns every file that the page can open.
func (v *view) Listings() (all []*listing) {
	for _, code := range []listings{v.theirCode, v.ourCode} {
		for _, path := range slices.Sorted(maps.Keys(code)) {
			all = append(all, code[path])
		}
	}
	return all
}

// Excerpt returns the function or class around the evidence. The evidence is marked, unless it is only the head.
func (v *view) Excerpt(evidence result.Evidence) excerpt {
	name, shown := v.Code.Around(evidence.File, evidence.Line)
	isHead, last := name != "" && shown.Line == evidence.Line, evidence.Line+strings.Count(evidence.Code, "\n")
	if isHead {
		shown.Last = min(shown.Last, shown.Line+mostLinesOfExcerpt-1)
	} else if shown.Last-shown.Line >= mostLinesOfExcerpt {
		shown.Line, shown.Last = max(shown.Line, evidence.Line-linesAround), min(shown.Last, last+linesAround)
	}
	found := v.theirCode.excerpt(name, shown)
	if found.Line = evidence.Line; found.Lines == nil {
		found.Lines = numbered(highlight.Lines("cpp", evidence.Code, time.Now()), evidence.Line)
		return found
	}
	found.Anchor = fmt.Sprint(v.Anchor(evidence.File), "-", evidence.Line)
	for index, line := range found.Lines {
		found.Lines[index].IsMarked = !isHead && evidence.Line <= line.Number && line.Number <= last
	}
	return found
}

// excerpts shows pieces of evidence that lie close together as one.
func (v *view) excerpts(evidence []result.Evidence) (all []excerpt) {
	for _, one := range evidence {
		next := v.Excerpt(one)
		if index := slices.IndexFunc(all, next.isWithin); index < 0 {
			all = append(all, next)
		} else {
			for _, line := range next.Lines {
				earlier := &all[index].Lines[line.Number-all[index].Lines[0].Number]
				earlier.IsMarked = earlier.IsMarked || line.IsMarked
			}
		}
	}
	return all
}

func (e excerpt) isWithin(other excerpt) bool {
	return e.Path == other.Path && len(e.Lines) > 0 && len(other.Lines) > 0 &&
		other.Lines[0].Number <= e.Lines[0].Number &&
		e.Lines[len(e.Lines)-1].Number <= other.Lines[len(other.Lines)-1].Number
}

// OurExcerpts returns classes and functions of our C++ version, or nothing if the page leaves that out.
func (v *view) OurExcerpts(names ...string) (all []excerpt) {
	for _, name := range names {
		if found := v.ourCode.excerpt(name, v.solution.Cpp[name]); found.Lines != nil {
			all = append(all, found)
		}
	}
	return all
}

// pair is one role in three programs.
type pair struct {
	result.Role
	Theirs, Cpp, Go []excerpt // each has one or none
}

// Pairs returns the assignment's classes.
func (v *view) Pairs() (all []pair) {
	for _, role := range v.Roles {
		answer := v.solution.Roles[role.Role]
		both := pair{Role: role, Cpp: v.OurExcerpts(answer.Cpp)}
		if v.HasOurSource {
			both.Go = []excerpt{{Path: answer.GoFile, Lines: numbered(answer.GoLines, 1)}}
		}
		if class := v.Code.Find(role.Class, ""); class != nil {
			place := class.Place
			place.Last = min(place.Last, place.Line+mostLinesOfAClass)
			both.Theirs = []excerpt{v.theirCode.excerpt(class.Name, place)}
		}
		all = append(all, both)
	}
	return all
}

// Anchor returns that of one of the student's files, or "" if it is not listed.
func (v *view) Anchor(path string) string {
	if file := v.theirCode[path]; file != nil {
		return file.Anchor
	}
	return ""
}
