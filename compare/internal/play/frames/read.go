package frames

import (
	"fmt"
	"hash/crc32"
	"math"
	"strings"

	"missile-command/compare/internal/drawing"
	"missile-command/compare/internal/machine"
	"missile-command/mathutil"
)

// More of a frame than this is scenery, or a fault in the game.
const mostParts, mostTexts = 600, 100

// Read sorts a frame's draw calls into objects and texts. Kinds says what the objects of each class are.
func Read(seen machine.Frame, kinds map[string]Kind) Frame {
	frame := Frame{Time: math.Round(seen.Time*1000) / 1000, Size: seen.Size, Depth: len(seen.Stack), Still: seen.Still}
	places := map[machine.Identity]int{}
	for index, call := range seen.Calls {
		owner, box := seen.Owners[call.Owner], call.Bounds()
		kind := kinds[owner.Class]
		place, isKnown := places[owner.Object]
		switch {
		case call.Kind == drawing.Clear || !call.Visible() || !(box.Width+box.Height > 0):
		case call.Kind == drawing.Text:
			frame.addText(box, call.String)
		case kind == Other || owner.Link == machine.Asked:
			if index < mostParts {
				frame.Objects = append(frame.Objects, Object{Parts: []Part{partOf(call)}})
			}
		case isKnown:
			frame.Objects[place].Parts = append(frame.Objects[place].Parts, partOf(call))
		default:
			places[owner.Object], frame.Objects = len(frame.Objects), append(frame.Objects, Object{kind, []Part{partOf(call)}})
		}
	}
	return frame
}

func partOf(call drawing.Call) Part {
	const thin = 6
	part := Part{Box: call.Bounds(), Form: Shape}
	part.Look = uint32(call.Fill.R)<<24 | uint32(call.Fill.G)<<16 | uint32(call.Fill.B)<<8 | uint32(call.Fill.A)
	switch own := call.Figure.Bounds; {
	case call.Texture != nil:
		part.Form, part.Look = Image, part.Look^crc32.ChecksumIEEE(fmt.Append(nil, call.Texture.Name, call.TextureRect))
	case call.Kind == drawing.Vertices || max(own.Width, own.Height) > thin*min(own.Width, own.Height):
		part.Form = Line
	}
	return part
}

// addText gives each line of a text its share of the box.
func (f *Frame) addText(box mathutil.Rect, text string) {
	lines := strings.Split(strings.Trim(text, "\n"), "\n")
	box.Height /= float64(len(lines))
	for _, line := range lines {
		if line = strings.TrimSpace(line); line != "" && len(f.Texts) < mostTexts && f.Shows(box) {
			f.Texts = append(f.Texts, Text{Box: box, String: line})
		}
		box.Y += box.Height
	}
}
