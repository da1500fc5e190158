package session

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"missile-command/compare/internal/play/frames"
	"missile-command/mathutil"
)

// More of a frame than this is scenery, or a fault in the game.
const mostParts, mostTexts = 600, 100

// frameReader puts a frame together from the probe's lines. Drawing.cpp writes them.
type frameReader struct {
	classes    map[string]frames.Kind
	frame      frames.Frame
	frameLimit int
	owners     map[string]int // the index of each owner's object
	parts      int
}

// add takes one line, and reports whether it was the frame's last.
func (r *frameReader) add(kind, line string) bool {
	const boxFields = 4
	fields := append(strings.SplitN(line, " ", boxFields+1), make([]string, boxFields)...)
	box := mathutil.Rect{X: value(fields[0]), Y: value(fields[1]), Width: value(fields[2]), Height: value(fields[3])}
	switch kind {
	case "part":
		r.addPart(box, append(strings.Fields(fields[boxFields]), "", "", "", ""))
	case "text":
		r.addText(box, fields[boxFields])
	case "window":
		r.frame.Size, r.frame.Depth = mathutil.Vector{X: box.X, Y: box.Y}, int(box.Width)
	case "frame", "still":
		r.frame.Time, r.frameLimit, r.frame.Still = math.Round(box.X*1000)/1000, int(box.Y), kind == "still"
		r.keepVisibleTexts()
		return true
	}
	return false
}

// value reads a number. NaN, which a direction of zero length gives, becomes a place far outside the window.
func value(text string) float64 {
	const farOutside = -1e6
	number, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return farOutside
	}
	return number
}

func (r *frameReader) addPart(box mathutil.Rect, fields []string) {
	part := frames.Part{Box: box, Form: frames.Form(fields[0]), Look: uint32(value(fields[1]))}
	owner, kind := fields[2], r.classes[fields[3]]
	r.parts++
	if box.Width+box.Height <= 0 || r.parts > mostParts && kind == frames.Other || len(r.frame.Objects) > 2*mostParts {
		return
	}
	if index, seen := r.owners[owner]; seen && kind != frames.Other {
		object := &r.frame.Objects[index]
		object.Kind, object.Parts = max(object.Kind, kind), append(object.Parts, part)
		return
	}
	if r.owners == nil {
		r.owners = map[string]int{}
	}
	r.owners[owner], r.frame.Objects = len(r.frame.Objects), append(r.frame.Objects, frames.Object{Kind: kind, Parts: []frames.Part{part}})
}

// addText gives each line of a text its share of the box.
func (r *frameReader) addText(box mathutil.Rect, text string) {
	lines := strings.Split(strings.Trim(strings.ToValidUTF8(text, "?"), "\v"), "\v")
	box.Height /= float64(len(lines))
	for _, line := range lines {
		line = strings.TrimSpace(line)
		if line != "" && len(r.frame.Texts) < mostTexts {
			r.frame.Texts = append(r.frame.Texts, frames.Text{Box: box, String: line})
		}
		box.Y += box.Height
	}
}

func (r *frameReader) keepVisibleTexts() {
	r.frame.Texts = slices.DeleteFunc(r.frame.Texts, func(text frames.Text) bool { return !r.frame.Shows(text.Box) })
}
