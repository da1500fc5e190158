package drawing

import (
	"image/color"
	"math"
	"slices"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"missile-command/mathutil"
)

var white = color.NRGBA{R: 255, G: 255, B: 255, A: 255}

func monoText(t *testing.T, text string) *Figure {
	t.Helper()
	font, err := ParseFont(gomono.TTF)
	if err != nil {
		t.Fatal(err)
	}
	// At this size each letter advances by 12 pixels, and each line by 23.
	return &Figure{Kind: Text, String: text, Font: font, CharacterSize: 20, LetterSpacing: 1, LineSpacing: 1}
}

func TestACallsBoundsAreInPixels(t *testing.T) {
	quarterTurn, shift := Transform{0, -1, 0, 1, 0, 0}, Transform{2, 0, 100, 0, 2, 50}
	call := Call{Figure: &Figure{Bounds: mathutil.Rect{Width: 30, Height: 10}}, Transform: shift.After(quarterTurn)}
	if got, want := call.Bounds(), (mathutil.Rect{X: 80, Y: 50, Width: 20, Height: 60}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnOutlineGrowsOutwardsWhicheverWayThePointsGo(t *testing.T) {
	for _, width := range []float64{40, -40} {
		corners := Corners(mathutil.Rect{X: 20 - width/2, Width: width, Height: 10})
		for thickness, want := range map[float64]mathutil.Rect{
			3:  {X: -3, Y: -3, Width: 46, Height: 16},
			-3: {Width: 40, Height: 10},
		} {
			if got := ShapeBounds(corners[:], thickness); got != want {
				t.Errorf("width %v, thickness %v: got %v, want %v", width, thickness, got, want)
			}
		}
	}
}

func TestAFlatShapeHasFiniteBounds(t *testing.T) {
	bounds := ShapeBounds([]mathutil.Vector{{}, {X: 10}, {X: 10}, {X: 5}}, 2)
	if sum := bounds.Width + bounds.Height; math.IsNaN(sum) || math.IsInf(sum, 0) {
		t.Errorf("got %v", bounds)
	}
}

func TestWhereLettersGo(t *testing.T) {
	for name, test := range map[string]struct {
		change func(*Figure)
		want   mathutil.Vector
	}{
		"plain":    {func(*Figure) {}, mathutil.Vector{X: 36, Y: 20}},
		"bold":     {func(f *Figure) { f.Style = Bold }, mathutil.Vector{X: 39, Y: 20}},
		"spaced":   {func(f *Figure) { f.LetterSpacing = 2 }, mathutil.Vector{X: 48, Y: 20}},
		"centred":  {func(f *Figure) { f.Alignment = Center }, mathutil.Vector{X: 18, Y: 20}},
		"tab":      {func(f *Figure) { f.String = "\t" }, mathutil.Vector{X: 48, Y: 20}},
		"new line": {func(f *Figure) { f.String = "abc\r\nd" }, mathutil.Vector{X: 12, Y: 43}},
	} {
		text := monoText(t, "a c")
		test.change(text)
		letters := text.Layout().Letters
		if got := letters[len(letters)-1].Pen; got != test.want {
			t.Errorf("%s: the pen ends at %v, want %v", name, got, test.want)
		}
	}
}

func TestATextsBoundsHoldItsInkAndOutline(t *testing.T) {
	text := monoText(t, "HH")
	plain := text.Layout().Bounds
	if want := (mathutil.Rect{Y: 6, Width: 24, Height: 14}); plain != want {
		t.Errorf("got %v, want %v", plain, want)
	}
	text.Thickness = 1.5
	if got := text.Layout().Bounds; got != plain.Inset(-2) {
		t.Errorf("with an outline: got %v", got)
	}
}

func TestWhatIsVisible(t *testing.T) {
	box, alpha := mathutil.Rect{Width: 5, Height: 5}, BlendAlpha()
	font := monoText(t, "").Font
	for name, test := range map[string]struct {
		figure Figure
		want   bool
	}{
		"filled":       {Figure{Kind: Shape, Bounds: box, Fill: white, Blend: alpha}, true},
		"transparent":  {Figure{Kind: Shape, Bounds: box, Outline: white, Blend: alpha}, false},
		"only outline": {Figure{Kind: Shape, Bounds: box, Outline: white, Thickness: 1, Blend: alpha}, true},
		"erasing":      {Figure{Kind: Shape, Bounds: box, Blend: BlendNone()}, true},
		"no size":      {Figure{Kind: Sprite, Fill: white, Blend: alpha}, false},
		"clipped away": {Figure{Kind: Shape, Bounds: box, Fill: white, Clipped: true}, false},
		"text":         {Figure{Kind: Text, String: "a", Font: font, CharacterSize: 9, Fill: white}, true},
		"spaces":       {Figure{Kind: Text, String: " \n", Font: font, CharacterSize: 9, Fill: white}, false},
		"no font":      {Figure{Kind: Text, String: "a", CharacterSize: 9, Fill: white}, false},
		"line":         {Figure{Kind: Vertices, Primitive: Lines, Vertices: []Vertex{{Color: white}, {}}}, true},
		"half a line":  {Figure{Kind: Vertices, Primitive: Lines, Vertices: []Vertex{{Color: white}}}, false},
	} {
		if got := test.figure.Visible(); got != test.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestAFontThatIsCutShortIsAnError(t *testing.T) {
	for _, size := range []int{0, 11, 200} {
		if _, err := ParseFont(gomono.TTF[:size]); err == nil {
			t.Errorf("%d bytes made a font", size)
		}
	}
}

func TestAFontCanAskForItsTypographicLineSpacing(t *testing.T) {
	data := slices.Clone(gomono.TTF)
	os2 := table(data, "OS/2")
	copy(os2[68:], []byte{0x06, 0x00, 0xFE, 0x00, 0x04, 0x00}) // 3/4 em up, 1/4 down, and a gap of 1/2
	for flag, want := range map[byte]float64{0: 23, 1 << 7: 30} {
		os2[63] = flag
		font, err := ParseFont(data)
		if err != nil {
			t.Fatal(err)
		}
		if got := font.Metrics(20).LineSpacing; got != want {
			t.Errorf("with the flags %d: got %v, want %v", flag, got, want)
		}
	}
}
