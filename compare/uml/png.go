package uml

import (
	"bytes"
	"cmp"
	"encoding/json"
	"image/png"
	"math"
	"slices"
	"strings"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
)

// The Go binding of Graphviz has a PNG painter too. It searches the machine for
// fonts, has no bold, and does not widen lines when it enlarges.

const (
	pixelsPerPoint = 2
	mostPixels     = 8_000_000
	margin         = 7.2 // points: the graph's pad, which its operations leave out
)

// drawing is Graphviz's JSON output: the graph, a node or an edge, with the operations that draw it.
type drawing struct {
	Nodes []drawing   `json:"objects"`
	Edges []drawing   `json:"edges"`
	Shape []operation `json:"_draw_"`
	Head  []operation `json:"_hdraw_"`
	Tail  []operation `json:"_tdraw_"`
	Label []operation `json:"_ldraw_"`

	HeadLabel []operation `json:"_hldraw_"`
	TailLabel []operation `json:"_tldraw_"`
}

// operation is one step of a drawing, in Graphviz's xdot format.
type operation struct {
	Op, Color, Style, Align, Text string
	Size, Width                   float64
	FontChar                      int // its lowest bit means bold
	Pt                            [2]float64
	Points                        [][2]float64
}

type fontStyle struct {
	size float64
	bold bool
}

// pen is what a list of operations has set so far.
type pen struct {
	line, fill string
	dashed     bool
	fontStyle
}

// painter paints operations. Graphviz's y goes upwards.
type painter struct {
	*gg.Context
	scale, height float64
	faces         map[fontStyle]font.Face
	shifts        []shift
}

// PNG paints a class diagram. It uses the Go fonts, whose widths are close to Arial's.
func (p *Picture) PNG() ([]byte, error) {
	var graph drawing
	operations, err := p.graphviz(p.Dot, "json")
	if err := cmp.Or(err, json.Unmarshal(operations, &graph)); err != nil {
		return nil, err
	}
	scale := min(pixelsPerPoint, math.Sqrt(mostPixels/(p.Width*p.Height)))
	context := gg.NewContext(int(p.Width*scale), int(p.Height*scale))
	canvas := painter{context, scale, p.Height, map[fontStyle]font.Face{}, p.shifts}
	canvas.SetHexColor("#ffffff")
	canvas.Clear()
	canvas.SetLineWidth(scale)
	for _, part := range slices.Concat(graph.Edges, graph.Nodes) {
		for _, operations := range [][]operation{part.Shape, part.Head, part.Tail, part.Label, part.HeadLabel,
			part.TailLabel} {
			if err := canvas.paint(operations); err != nil {
				return nil, err
			}
		}
	}
	var data bytes.Buffer
	err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&data, canvas.Image())
	return data.Bytes(), err
}

func (p painter) paint(operations []operation) error {
	var pen pen
	for _, step := range operations {
		switch step.Op {
		case "c":
			pen.line = step.Color
		case "C":
			pen.fill = step.Color
		case "S":
			pen.dashed = step.Style == "dashed"
		case "F":
			pen.size = step.Size
		case "t":
			pen.bold = step.FontChar&1 != 0
		case "p", "P", "b":
			p.figure(step, pen)
		case "T":
			if err := p.text(step, pen); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p painter) pixel(point [2]float64) (x, y float64) {
	return (point[0] + margin) * p.scale, (p.height - point[1] - margin) * p.scale
}

// figure paints a curve ("b"), a polygon ("p") or a filled polygon ("P").
func (p painter) figure(step operation, pen pen) {
	p.MoveTo(p.pixel(step.Points[0]))
	if step.Op == "b" {
		for curve := range slices.Chunk(step.Points[1:], 3) {
			x1, y1 := p.pixel(curve[0])
			x2, y2 := p.pixel(curve[1])
			x3, y3 := p.pixel(curve[2])
			p.CubicTo(x1, y1, x2, y2, x3, y3)
		}
	} else {
		for _, corner := range step.Points[1:] {
			p.LineTo(p.pixel(corner))
		}
		p.ClosePath()
	}
	if step.Op == "P" {
		p.SetHexColor(pen.fill)
		p.FillPreserve()
	}
	p.SetDash()
	if pen.dashed {
		p.SetDash(5*p.scale, 3*p.scale)
	}
	p.SetHexColor(pen.line)
	p.Stroke()
}

func (p painter) text(step operation, pen pen) error {
	if p.faces[pen.fontStyle] == nil {
		face, err := newFace(pen.fontStyle, p.scale)
		if err != nil {
			return err
		}
		p.faces[pen.fontStyle] = face
	}
	p.SetFontFace(p.faces[pen.fontStyle])
	p.SetHexColor(pen.line)
	x, y := p.pixel(step.Pt)
	if strings.HasPrefix(step.Text, multiplicityPad) && len(p.shifts) > 0 {
		origin := gg.Point{X: step.Pt[0], Y: -step.Pt[1]}
		moved := slices.MinFunc(p.shifts, func(a, b shift) int {
			return cmp.Compare(a.from.Distance(origin), b.from.Distance(origin))
		})
		x, y = p.pixel([2]float64{moved.to.X, -moved.to.Y})
		step.Text = strings.TrimSpace(step.Text)
	}
	p.DrawStringAnchored(step.Text, x, y, map[string]float64{"c": 0.5, "r": 1}[step.Align], 0)
	return nil
}

func newFace(style fontStyle, scale float64) (font.Face, error) {
	const pointsPerInch = 72
	data := goregular.TTF
	if style.bold {
		data = gobold.TTF
	}
	parsed, err := opentype.Parse(data)
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(parsed, &opentype.FaceOptions{Size: style.size, DPI: pointsPerInch * scale})
}
