// Package page shows results: one hand-in as a page, and many as a table. A page
// is one file with no scripts, and needs no network.
package page

import (
	"bytes"
	"embed"
	"encoding/base64"
	"errors"
	"html/template"
	"image"
	"image/jpeg"
	"slices"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/cpp/classes"
	"missile-command/compare/internal/advice"
	"missile-command/compare/internal/check"
	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/paint"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/sheets"
	"missile-command/compare/reference"
	"missile-command/compare/uml"
)

//go:embed *.html style.css
var files embed.FS

const mostLinesOfAClass = 150

// view is a result, with all else that its page shows.
type view struct {
	*result.Result
	Groups   []group
	Advice   []topic
	Sheets   []sheets.Sheet
	Ours     *uml.Picture
	Legend   *uml.Picture
	Pairs    []pair
	Listings []listing // each is shown by a click on a link to it
}

type group struct {
	Name     check.Group
	Criteria []check.Check
}

// topic is a rule of advice that has findings.
type topic struct {
	advice.Rule
	Findings []result.Finding
}

// pair is one role in three programs.
type pair struct {
	result.Role
	Theirs, Cpp, Go listing
}

// listing is a piece of code.
type listing struct {
	Anchor, Title, File, Code string
}

// With returns the checks that have the given verdict.
func (v view) With(verdict result.Verdict) []check.Check { return check.With(v.Result, verdict) }

// Steps returns what to mend.
func (v view) Steps() []check.Step { return check.Steps(v.Result) }

// One returns the page of one hand-in.
func One(found *result.Result, program *cpp.Program, diagrams []sheets.Sheet) ([]byte, error) {
	solution, err := reference.Load()
	if err != nil {
		return nil, err
	}
	page := view{Result: found, Groups: groups(), Advice: topics(found.Findings), Sheets: diagrams, Pairs: pairs(found, program, solution)}
	var errOurs, errLegend error
	page.Ours, errOurs = uml.LayOut(strings.ReplaceAll(solution.Diagram, `"#class-`, `"#our-class-`))
	page.Legend, errLegend = uml.LayOut(uml.Legend([]uml.Arrow{
		{Kind: uml.Derives, Label: "derives from"}, {Kind: uml.Composition, Label: "owns (composition)"},
		{Kind: uml.Aggregation, Label: "shares (aggregation)"}, {Kind: uml.Association, Label: "points to (association)"},
		{Kind: uml.Dependency, Label: "creates, or uses"},
	}))
	if err := errors.Join(errOurs, errLegend); err != nil {
		return nil, err
	}
	for _, class := range program.Classes {
		page.Listings = append(page.Listings, theirs(program, class))
	}
	page.Listings = append(page.Listings, linkedFrom(page, solution)...)
	return render("one.html", page)
}

func groups() (all []group) {
	for _, criterion := range check.All() {
		if len(all) == 0 || all[len(all)-1].Name != criterion.Group {
			all = append(all, group{Name: criterion.Group})
		}
		all[len(all)-1].Criteria = append(all[len(all)-1].Criteria, criterion)
	}
	return all
}

func topics(findings []result.Finding) (all []topic) {
	for _, rule := range advice.Rules() {
		if own := slices.DeleteFunc(slices.Clone(findings), func(finding result.Finding) bool { return finding.Rule != rule.Name }); len(own) > 0 {
			all = append(all, topic{rule, own})
		}
	}
	return all
}

func pairs(found *result.Result, program *cpp.Program, solution reference.Solution) (all []pair) {
	for _, role := range found.Roles {
		answer := solution.Roles[role.Role]
		both := pair{Role: role, Cpp: ours(answer.Cpp, solution.Cpp[answer.Cpp]), Go: ours("", answer.Go)}
		if class := program.Find(role.Class, ""); class != nil {
			both.Theirs = theirs(program, class)
		}
		all = append(all, both)
	}
	return all
}

func theirs(program *cpp.Program, class *cpp.Class) listing {
	return listing{classes.Anchor(class.Name), "Your " + class.Name, class.File, result.Quote(program, class.Place, mostLinesOfAClass).Code}
}

func ours(name string, excerpt reference.Excerpt) listing {
	return listing{ourAnchor(name), "Our " + name, excerpt.File, strings.Join(excerpt.Lines, "\n")}
}

func ourAnchor(name string) string { return "our-" + classes.Anchor(name) }

// linkedFrom returns the pieces of our C++ that our diagram or a piece of advice links to.
func linkedFrom(page view, solution reference.Solution) (all []listing) {
	for name, excerpt := range solution.Cpp {
		isCure := slices.ContainsFunc(page.Advice, func(topic topic) bool { return topic.Cure == name })
		if isCure || strings.Contains(page.Ours.SVG, ourAnchor(name)+`"`) {
			all = append(all, ours(name, excerpt))
		}
	}
	slices.SortFunc(all, func(a, b listing) int { return strings.Compare(a.Title, b.Title) })
	return all
}

func render(name string, data view) ([]byte, error) {
	templates, err := template.New(name).Funcs(template.FuncMap{
		"svg":       func(picture *uml.Picture) template.HTML { return template.HTML(picture.SVG) }, // package uml has escaped its text
		"jpeg":      still,
		"ourAnchor": ourAnchor,
		"css":       func(verdict result.Verdict) string { return strings.ReplaceAll(string(verdict), " ", "-") },
	}).ParseFS(files, "*")
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	err = templates.Execute(&page, data)
	return page.Bytes(), err
}

// still paints the deciding moment of a film.
func still(film *observe.Film) (template.URL, error) {
	screen := film.Still()
	var data bytes.Buffer
	err := jpeg.Encode(&data, paint.Frame(image.Pt(int(screen.Size.X), int(screen.Size.Y)), screen.Calls), nil)
	return template.URL("data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(data.Bytes())), err
}
