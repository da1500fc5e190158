package window_test

import (
	"fmt"
	"image"
	"log"

	"missile-command/scene"
	"missile-command/window"
)

// greenCircle is SFML's first tutorial program, as a Drawable.
type greenCircle struct{}

func (greenCircle) Draw(target scene.RenderTarget) {
	target.DrawShape(scene.Disc.At(scene.Canvas().Center(), 100, 0x00FF00FF))
}

func ExampleRenderWindow() {
	win, err := window.Open(window.Options{Title: "It works"})
	if err != nil {
		log.Fatal(err)
	}
	defer win.Close()
	for win.IsOpen() {
		for event, ok := win.PollEvent(); ok; event, ok = win.PollEvent() {
			fmt.Println(event)
		}
		win.Clear()
		win.Draw(greenCircle{}, 1)
		win.Display()
	}
}

func ExampleCapture() {
	picture, err := window.Capture(greenCircle{}, image.Pt(160, 90))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(picture.At(80, 45), picture.At(0, 0))
	// Output: {0 255 0 255} {0 0 0 255}
}
