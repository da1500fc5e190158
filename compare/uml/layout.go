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
var builtIn sync.Mutex

// Picture is a graph that has been laid out.
type Picture struct {
	Dot           string
	SVG           string  // a whole svg element, for a file or for a page
	Width, Height float64 // in points, with the text at its full size

	shifts   []shift // of the multiplicities, from where Graphviz puts them
	graphviz Graphviz
}

// Graphviz lays out a graph, and returns it in a format such as "svg". It is [Render] or [Worker.Render].
type Graphviz func(dot, format string) ([]byte, error)

// LayOut places the nodes and edges of a graph in Graphviz's language.
func LayOut(graphviz Graphviz, dot string) (*Picture, error) {
	svg, err := graphviz(dot, "svg")
	if err != nil {
		return nil, fmt.Errorf("cannot lay out a diagram: %w", err)
	}
	_, element, _ := strings.Cut(string(svg), "<svg")
	// A browser that lacks the font should fall back on one with the same widths.
	const family = `font-family="` + Font
	element = strings.ReplaceAll(element, family+`"`, family+`, Liberation Sans, Helvetica, sans-serif"`)
	picture, scale := &Picture{Dot: dot, SVG: "<svg" + element, graphviz: graphviz}, 1.0
	picture.SVG, picture.shifts = placeMultiplicities(picture.SVG)
	_, transform, _ := strings.Cut(element, `transform="scale(`)
	size := strings.ReplaceAll(element, "pt", " ")
	_, errSize := fmt.Sscanf(size, ` width="%g " height="%g "`, &picture.Width, &picture.Height)
	_, errScale := fmt.Sscan(transform, &scale)
	picture.Width, picture.Height = picture.Width/scale, picture.Height/scale
	return picture, errors.Join(errSize, errScale)
}

// Render is the [Graphviz] that runs in this process.
func Render(dot, format string) ([]byte, error) {
	builtIn.Lock()
	defer builtIn.Unlock()
	ctx := context.Background()
	engine, err := gvc.New(ctx)
	if err != nil {
		return nil, err
	}
	defer engine.Close()
	graph, err := cgraph.ParseBytes([]byte(dot))
	if err != nil {
		return nil, err
	}
	defer graph.Close()
	if err := engine.Layout(ctx, graph, "dot"); err != nil {
		return nil, err
	}
	var output bytes.Buffer
	err = errors.Join(engine.RenderData(ctx, graph, format, &output), engine.FreeLayout(ctx, graph))
	return output.Bytes(), err
}

// The part of an A4 page inside margins of 2 cm, in points.
const pageWidth, pageHeight = 482, 728

// PrintedFontSize returns the size of a member's text, in points, when the
// picture fills an A4 page that is turned the way that suits it.
func (p *Picture) PrintedFontSize() float64 {
	return FontSize * min(1, pageWidth/min(p.Width, p.Height), pageHeight/max(p.Width, p.Height))
}
