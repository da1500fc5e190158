package page

import (
	"bytes"
	"context"
	"encoding/base64"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"golang.org/x/image/font/gofont/goregular"

	"missile-command/compare/internal/drawing"
	"missile-command/compare/internal/examine"
	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/paint"
	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/sheets"
	"missile-command/compare/uml"
	"missile-command/mathutil"
)

var hasChromium = flag.Bool("chromium", false, "run the tests that open the page in Chromium")

const markup = `</template></script><img id=obeyed src=x>`

// scene has each kind of figure, and a box that moves.
func scene(seconds float64) []drawing.Call {
	font, _ := drawing.ParseFont(goregular.TTF)
	white, red, blue := color.NRGBA{255, 255, 255, 255}, color.NRGBA{255, 0, 0, 255}, color.NRGBA{0, 80, 255, 255}
	pixels := &image.NRGBA{Pix: []byte{255, 255, 0, 255, 0, 255, 255, 255}, Stride: 8, Rect: image.Rect(0, 0, 2, 1)}
	picture := drawing.NewPicture(markup, image.Pt(2, 1), func() *image.NRGBA { return pixels })
	bounds := mathutil.Rect{Width: 80, Height: 60}
	box := drawing.Corners(bounds)
	at := func(x, y float32, figure drawing.Figure) drawing.Call {
		figure.Blend, figure.Bounds, figure.Points = drawing.BlendAlpha(), bounds, box[:]
		return drawing.Call{Figure: &figure, Transform: drawing.Transform{1, 0, x, 0, 1, y}}
	}
	return []drawing.Call{
		at(0, 0, drawing.Figure{Kind: drawing.Clear, Fill: color.NRGBA{20, 20, 60, 255}}),
		at(20+float32(seconds*60), 20, drawing.Figure{Kind: drawing.Shape, Fill: blue, Outline: red, Thickness: -8}),
		at(20, 100, drawing.Figure{
			Kind: drawing.Sprite, Fill: color.NRGBA{255, 128, 255, 200}, Texture: picture, TextureRect: image.Rectangle{
				Min: image.Pt(2, 0), Max: image.Pt(0, 1),
			},
		}),
		at(120, 100, drawing.Figure{Kind: drawing.Shape, Fill: white, Clipped: true, Clip: image.Rect(0, 0, 160, 130)}),
		at(220, 100, drawing.Figure{Kind: drawing.Vertices, Primitive: drawing.Triangles, Vertices: []drawing.Vertex{
			{X: 0, Y: 30, Color: blue}, {X: 160, Y: 0, Color: red}, {X: 160, Y: 60, Color: red},
		}}),
		at(20, 200, drawing.Figure{
			Kind: drawing.Text, String: markup, Font: font, CharacterSize: 48, Fill: white,
			LetterSpacing: 1, LineSpacing: 1,
		}),
	}
}

// pageFile writes the page of a hand-in whose one fault, E2, has a film. All its texts would be markup if they could.
func pageFile(t *testing.T) string {
	folder := t.TempDir()
	code := "class Tower {\n  void fire() { say(\"" + markup + "\"); }\n};"
	if err := os.WriteFile(filepath.Join(folder, "Tower.cpp"), []byte(code), 0o644); err != nil {
		t.Fatal(err)
	}
	found, err := examine.Examiner{}.Examine(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	film := &observe.Film{Moment: 1, Inputs: []recording.Input{{Time: 1.5, Name: markup}, {Time: 1.6}}}
	for frame := range 600 {
		shown := machine.Frame{Time: float64(frame) / 60, Size: mathutil.Vector{X: 400, Y: 300}}
		shown.Calls = scene(shown.Time)
		film.Screens = append(film.Screens, recording.Screen{Frame: shown})
	}
	found.Name, found.Report = markup, markup
	for id := range found.Criteria {
		found.Criteria[id] = result.Judgement{Verdict: result.Met}
	}
	evidence := []result.Evidence{{File: "Tower.cpp", Line: 2}, {File: markup, Line: 1, Code: markup}}
	found.Criteria["E2"] = result.Judgement{Verdict: result.NotMet, Seen: markup, Evidence: evidence, Film: film}
	diagrams, _ := sheets.Draw(uml.Render, found.Code.Program, nil)
	page, err := One(found, diagrams, true)
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(folder, "index.html"), page, 0o644); err != nil {
		t.Fatal(err)
	}
	return "file://" + filepath.Join(folder, "index.html")
}

type browser struct {
	*testing.T
	ctx context.Context
}

func newBrowser(t *testing.T) browser {
	if !*hasChromium {
		t.Skip("run with -chromium")
	}
	ctx, stop := context.WithTimeout(t.Context(), 3*time.Minute)
	t.Cleanup(stop)
	// As root, Chromium starts only without its sandbox.
	ctx, stop = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.NoSandbox)...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	return browser{t, ctx}
}

func (b browser) do(actions ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.Fatal(err)
	}
}

func (b browser) click(selector string) { b.Helper(); b.do(chromedp.Click(chromedp.CSS(selector))) }

func (b browser) value(expression string) string {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	if err != nil {
		b.Fatal(err)
	}
	return value
}

// expect gives the page a few seconds to come to a value.
func (b browser) expect(expression, want string) {
	b.Helper()
	for tries := 0; b.value(expression) != want; tries++ {
		if time.Sleep(50 * time.Millisecond); tries == 200 {
			b.Fatalf("%s is %q, not %q", expression, b.value(expression), want)
		}
	}
}

func (b browser) expectShown(selector string, want bool) {
	b.Helper()
	b.expect(fmt.Sprintf("!!document.querySelector(%q)?.checkVisibility()", selector), fmt.Sprint(want))
}

func (b browser) followLinks() {
	b.Helper()
	b.click("#E2 .code a[href]")
	b.expectShown("#file0-2", true)
	b.click("#file0 .button")
	b.expectShown("#file0-2", false)
	b.click("#E2 .actions a")
	b.expectShown("#guide-3-the-cooldown", true)
	b.click("#guide .button")
	b.click(".diagrams svg a text")
	b.expectShown("#file0-1", true)
	b.click("#file0 .button")
	b.expect("document.documentElement.scrollWidth <= innerWidth", "true")
	b.expect("document.getElementById('obeyed')", "null")
}

func TestAFilmIsPlayedAndTheCodeIsOpenedOnALaptopAndAPhone(t *testing.T) {
	const clock = "document.querySelector('#E2 output')?.value"
	b, address := newBrowser(t), pageFile(t)
	for _, size := range []image.Point{{1366, 768}, {375, 667}} {
		b.do(chromedp.EmulateViewport(int64(size.X), int64(size.Y)), chromedp.Navigate("about:blank"))
		b.do(chromedp.Navigate(address))
		b.expect("document.querySelector('.next .hint').getBoundingClientRect().bottom < innerHeight", "true")
		b.click(".next a.primary")
		b.expect(clock, "1.00 s")
		b.click("#E2 .forward")
		b.expect(clock, "1.03 s")
		b.do(chromedp.KeyEvent(kb.ArrowLeft), chromedp.KeyEvent(kb.ArrowLeft))
		b.expect(clock, "0.97 s")
		b.click("#E2 input")
		b.expect("Math.round(parseFloat("+clock+"))", "5")
		b.do(chromedp.KeyEvent(" "))
		b.expect("parseFloat("+clock+") > 5.3", "true")
		b.click("#E2 .play")
		b.expect("document.querySelector('#E2 .play').textContent", "Play")
		b.click("#E2 .moment")
		b.expect(clock, "1.00 s")
		b.followLinks()
	}
	b.click("nav a[href='#guide']")
	b.do(chromedp.KeyEvent(kb.Escape))
	b.expectShown("#guide", false)
}

func TestAStillStandsForAFilmInPrintAndWithoutScripts(t *testing.T) {
	b, address := newBrowser(t), pageFile(t)
	b.do(chromedp.Navigate(address + "#E2"))
	b.expectShown("#E2 canvas", true)
	b.expectShown("#E2 img", false)
	onPaper := emulation.SetEmulatedMediaParams{Media: "print"}
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, onPaper); err != nil {
		t.Fatal(err)
	}
	b.expectShown("#E2 img", true)
	b.expectShown("#E2 canvas", false)

	b = newBrowser(t)
	b.do(chromedp.Navigate("about:blank"))
	off := emulation.SetScriptExecutionDisabledParams{Value: true}
	if _, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, off); err != nil {
		t.Fatal(err)
	}
	b.do(chromedp.Navigate(address + "#E2"))
	b.followLinks()
	b.expect("document.querySelector('#E2 img').naturalWidth", "400")
	b.expectShown("#E2 img", true)
	b.expectShown("#E2 canvas", false)
}

// Package paint is itself tested against SFML. A canvas smooths edges, so a few pixels differ.
func TestTheScriptPaintsWhatPackagePaintDoes(t *testing.T) {
	b := newBrowser(t)
	b.do(chromedp.Navigate(pageFile(t)))
	b.value(`reelNamed("yours").then((reel) => {
		const canvas = document.createElement("canvas");
		paintFilm(canvas, 400, reel, reel.films[0], 0);
		window.painted = canvas.toDataURL();
	})`)
	b.expect("typeof painted", "string")
	data, _ := base64.StdEncoding.DecodeString(strings.TrimPrefix(b.value("painted"), "data:image/png;base64,"))
	got, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	want, different := paint.Frame(image.Pt(400, 300), scene(1)), 0
	for index := range 400 * 300 {
		x, y := index%400, index/400
		ours, theirs := want.RGBAAt(x, y), color.RGBAModel.Convert(got.At(x, y)).(color.RGBA)
		apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
		if max(apart(ours.R, theirs.R), apart(ours.G, theirs.G), apart(ours.B, theirs.B)) > 60 {
			different++
		}
	}
	if t.Log(different, "pixels differ"); different > 900 { // the smallest figure has 1,200
		t.Fail()
	}
}
