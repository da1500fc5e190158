// Package page shows the result for one hand-in. The page is one file, and needs no network. Only its films need
// its script: without that, a still stands for each.
package page

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"errors"
	"fmt"
	"html/template"
	"path"
	"regexp"
	"strings"

	"golang.org/x/sync/errgroup"

	"missile-command/compare/highlight"
	"missile-command/compare/internal/examine"
	"missile-command/compare/internal/film"
	"missile-command/compare/internal/rescue"
	"missile-command/compare/internal/sheets"
	"missile-command/compare/reference"
	"missile-command/compare/uml"
)

var (
	//go:embed templates
	templates embed.FS
	//go:embed page.css
	style string
	//go:embed page.js
	script string
)

// view is an examination, with all else that its page shows. The templates call its methods.
type view struct {
	examine.Examination
	Sheets       []sheets.Sheet
	Ours, Legend reference.Picture
	Reel         reference.Reel
	OurReel      reference.Reel
	HasOurSource bool

	solution           reference.Solution
	theirCode, ourCode listings
}

// One returns the page of one hand-in. Without our source it has no line of our code, also not in the guide.
func One(found examine.Examination, diagrams []sheets.Sheet, withOurSource bool) ([]byte, error) {
	page := &view{Examination: found, Sheets: diagrams, HasOurSource: withOurSource}
	var work errgroup.Group
	work.Go(rescue.Wrap(func() (err error) {
		page.Reel, err = film.Pack(found.Films())
		return err
	}))
	work.Go(rescue.Wrap(func() error {
		page.theirCode = listTheirs(found.Code.Program)
		return page.addOurs()
	}))
	if err := work.Wait(); err != nil {
		return nil, err
	}
	return page.render()
}

var (
	linkToOurs = regexp.MustCompile(`<a href="#our-[^"]*">(.*?)</a>`)
	quotation  = regexp.MustCompile(`(?s)<pre>.*?</pre>`)
	svgLink    = regexp.MustCompile(`</?a\b[^>]*>`)
)

func (v *view) addOurs() error {
	films, errFilms := reference.LoadFilms()
	solution, errSolution := reference.Load()
	if err := errors.Join(errFilms, errSolution); err != nil {
		return err
	}
	v.solution, v.OurReel, v.Ours, v.Legend = solution, films.Reel, solution.Diagram, solution.Legend
	if v.HasOurSource {
		v.ourCode = listOurs(v.solution)
	} else {
		v.Ours.SVG = template.HTML(svgLink.ReplaceAllString(string(v.Ours.SVG), ""))
	}
	return nil
}

// document is the guide or the questions.
type document struct {
	Name, Title string
	Body        template.HTML
}

// Documents returns the guide and the questions.
func (v *view) Documents() (all []document) {
	for _, stored := range v.solution.Documents {
		body := strings.Join(stored.Lines, "\n")
		if !v.HasOurSource {
			body = linkToOurs.ReplaceAllString(body, "$1")
			body = quotation.ReplaceAllString(body, `<p class="quiet">Our code is left out of this page.</p>`)
		}
		all = append(all, document{stored.Name, stored.Title, template.HTML(body)})
	}
	return all
}

func (v *view) render() ([]byte, error) {
	wholeScript, inBase64 := `"use strict";`+"\n"+film.Script+script, base64.StdEncoding.EncodeToString
	sum := sha256.Sum256([]byte(wholeScript))
	parsed, err := template.New("page.html").Funcs(template.FuncMap{
		// Package uml has escaped the text of its pictures.
		"svg":        func(picture *uml.Picture) template.HTML { return template.HTML(picture.SVG) },
		"style":      func() template.CSS { return template.CSS(style + highlight.Style) },
		"script":     func() template.JS { return template.JS(wholeScript) },
		"scriptHash": func() string { return inBase64(sum[:]) },
		"base64":     func(data []byte) template.HTML { return template.HTML(inBase64(data)) },
		"jpeg": func(data []byte) template.URL {
			return template.URL("data:image/jpeg;base64," + inBase64(data))
		},
		"base": path.Base,
		"join": strings.Join,
		"size": size,
	}).ParseFS(templates, "templates/*")
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	err = parsed.Execute(&page, v)
	return page.Bytes(), err
}

func size(bytes int64) string {
	if bytes < 1e6 {
		return fmt.Sprintf("%d kB", max(bytes/1e3, 1))
	}
	return fmt.Sprintf("%.0f MB", float64(bytes)/1e6)
}
