package uml

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/goccy/go-graphviz/cgraph"
	"github.com/goccy/go-graphviz/gvc"

	"missile-command/compare/uml/internal/graphvizcache"
)

func init() { graphvizcache.Restore() }

// The built-in Graphviz is one program, and can do one thing at a time.
var graphviz sync.Mutex

// Picture is a graph that has been laid out.
type Picture struct {
	Dot           string
	SVG           string  // a whole svg element, for a file or for a page
	Width, Height float64 // in points, with the text at its full size

	shifts []shift // of the multiplicities, from where Graphviz puts them
}

// LayOut places the nodes and edges of a graph in Graphviz's language.
func LayOut(dot string) (*Picture, error) {
	var svg bytes.Buffer
	if err := render(dot, "svg", &svg); err != nil {
		return nil, fmt.Errorf("cannot lay out a diagram: %w", err)
	}
	_, element, _ := strings.Cut(svg.String(), "<svg")
	// A browser that lacks the font should fall back on one with the same widths.
	element = strings.ReplaceAll(element, `font-family="`+Font+`"`, `font-family="`+Font+`, Liberation Sans, Helvetica, sans-serif"`)
	picture, scale := &Picture{Dot: dot, SVG: "<svg" + element}, 1.0
	picture.SVG, picture.shifts = placeMultiplicities(picture.SVG)
	_, transform, _ := strings.Cut(element, `transform="scale(`)
	_, errSize := fmt.Sscanf(strings.ReplaceAll(element, "pt", " "), ` width="%g " height="%g "`, &picture.Width, &picture.Height)
	_, errScale := fmt.Sscan(transform, &scale)
	picture.Width, picture.Height = picture.Width/scale, picture.Height/scale
	return picture, errors.Join(errSize, errScale)
}

func render(dot, format string, output *bytes.Buffer) error {
	graphviz.Lock()
	defer graphviz.Unlock()
	ctx := context.Background()
	engine, err := gvc.New(ctx)
	if err != nil {
		return err
	}
	defer engine.Close()
	graph, err := cgraph.ParseBytes([]byte(dot))
	if err != nil {
		return err
	}
	defer graph.Close()
	if err := engine.Layout(ctx, graph, "dot"); err != nil {
		return err
	}
	return errors.Join(engine.RenderData(ctx, graph, format, output), engine.FreeLayout(ctx, graph))
}

// The part of an A4 page inside margins of 2 cm, in points.
const pageWidth, pageHeight = 482, 728

// PrintedFontSize returns the size of a member's text, in points, when the
// picture fills an A4 page that is turned the way that suits it.
func (p *Picture) PrintedFontSize() float64 {
	return FontSize * min(1, pageWidth/min(p.Width, p.Height), pageHeight/max(p.Width, p.Height))
}
