package ui

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"missile-command/internal/property"
	"missile-command/internal/scenetest"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

func TestTextIsMeasuredByItsOwnLetters(t *testing.T) {
	for want, text := range map[float64]scene.Text{
		60: {Content: "iW.åЖ", Size: 20, Face: scene.Mono}, 68: {Content: "iW.åЖ", Size: 20, Face: scene.Mono, Spacing: 2},
		19: {Content: "W", Size: 20}, 5: {Content: "i", Size: 20}, 12: {Content: "n", Size: 20, Face: scene.Bold},
		30: {Content: "WWWW", Size: 20, MaxWidth: 30}, 0: {Size: 20, Spacing: 2},
	} {
		if got := Width(text); math.Round(got) != want {
			t.Errorf("%+v is %.1f wide", text, got)
		}
	}
}

func TestAParagraphKeepsEveryWordAndFillsItsLines(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		words, width := rapid.SliceOf(rapid.StringMatching(`[iWå漢]{1,30}`)).Draw(t, "words"), rapid.Float64Range(50, 600).Draw(t, "width")
		var got []string
		lines := Wrap(art.Body(strings.Join(words, "  "), 0, 100), width, 20)
		for index, line := range lines {
			got = append(got, strings.Fields(line.Content)...)
			if Width(line.Within(0)) > width || line.Position.Y != 100+20*float64(index) {
				t.Fatalf("line %d is %+v", index, line)
			}
			if index > 0 && Width(art.Body(lines[index-1].Content+" "+strings.Fields(line.Content)[0], 0, 0)) <= width {
				t.Fatalf("line %d has room for more", index-1)
			}
		}
		isTooWide := func(word string) bool { return Width(art.Body(word, 0, 0)) > width }
		if strings.Join(got, "") != strings.Join(words, "") ||
			!slices.ContainsFunc(words, isTooWide) && !slices.Equal(got, words) {
			t.Fatalf("got %q", got)
		}
	})
}

func TestLabelsAtOnePlaceMoveApartAndStayInside(t *testing.T) {
	labels := Labels{Area: mathutil.Rect{Width: 300, Height: 100}}
	var placed []mathutil.Rect
	for range 30 {
		box, found := labels.Place(mathutil.Rect{X: -10, Y: 90, Width: 80, Height: 16}, 200)
		overlaps := func(other mathutil.Rect) bool { return Overlap(box, other) }
		if found && (box != labels.inside(box) || slices.ContainsFunc(placed, overlaps)) {
			t.Errorf("%v is outside, or covers one of %v", box, placed)
		} else if found {
			placed = append(placed, box)
		}
	}
	if len(placed) < 8 || len(placed) > 18 {
		t.Errorf("%d were placed", len(placed))
	}
}

func TestADisabledButtonIsDimAndIgnoresThePointer(t *testing.T) {
	button := Button{Area: mathutil.Rect{Width: 200, Height: 40}, Label: "Buy", Size: 20}
	plain := scenetest.Look(t, Still(func(target scene.RenderTarget) { button.Draw(target) }))
	button.Disabled, button.Hovered = true, true
	disabled := scenetest.Look(t, Still(func(target scene.RenderTarget) { button.Draw(target) }))
	if disabled.Texts[0].Color == plain.Texts[0].Color || len(disabled.Shapes) != len(plain.Shapes) {
		t.Errorf("it is drawn as %+v", disabled)
	}
}

func TestARecordingDrawsTheSameWithoutAskingAgain(t *testing.T) {
	asked := 0
	original := Still(func(target scene.RenderTarget) {
		asked++
		target.PushView(scene.View{Zoom: 2})
		target.DrawShape(scene.Disc.At(mathutil.Vector{X: 5, Y: 7}, 3, scene.White))
		target.DrawImage(&scene.Image{Version: 4}, mathutil.Rect{Width: 10, Height: 10})
		target.PopView()
		target.DrawText(art.Body("Siege", 20, 30))
	})
	want, recorded := scenetest.Look(t, original), Record(original)
	for range 2 {
		if got := scenetest.Look(t, recorded); !reflect.DeepEqual(got, want) || asked != 2 {
			t.Errorf("got %+v, want %+v; the original was drawn %d times", got, want, asked)
		}
	}
}
