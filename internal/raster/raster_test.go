package raster

import (
	"image"
	"math"
	"slices"
	"testing"

	"missile-command/scene"
)

func TestFiguresCoverTheirArea(t *testing.T) {
	const side = 100
	for figure, want := range map[scene.Figure]float64{
		scene.Disc:                math.Pi * 50 * 50,
		"M 0 0 L 100 0 L 100 100": side * side / 2,
		"O 50 50 50 O 50 50 -30":  math.Pi * (50*50 - 30*30),
		"O 50 50 50 O 50 50 30":   math.Pi * 50 * 50,
		"M 0 0 Q 50 100 100 0":    side * side / 3,
	} {
		sprite, err := Sprite(figure, image.Pt(side, side))
		if err != nil {
			t.Fatal(err)
		}
		area := 0.0
		for pixel := range slices.Chunk(sprite.Pix, 4) {
			area += float64(pixel[3]) / math.MaxUint8
		}
		if math.Abs(area-want) > want/100 {
			t.Errorf("%q covers %.0f, want %.0f", figure, area, want)
		}
	}
}

func TestAMalformedPathIsAnError(t *testing.T) {
	for _, figure := range []scene.Figure{"M 0", "M 0 0 L 1 2 3", "X 1 2", "M0 0"} {
		if _, err := Sprite(figure, image.Pt(4, 4)); err == nil {
			t.Errorf("%q was drawn", figure)
		}
	}
}

func TestAShadeDarkensOnlyWhatComesAfterIt(t *testing.T) {
	sprite, err := Sprite("O 50 50 50 S 40 O 50 50 20", image.Pt(100, 100))
	if err != nil {
		t.Fatal(err)
	}
	if corner, rim, core := sprite.NRGBAAt(0, 0), sprite.NRGBAAt(12, 52), sprite.NRGBAAt(52, 52); corner.R != 255 || rim.R != 255 || core.R != 102 {
		t.Errorf("corner %v, rim %v, core %v", corner, rim, core)
	}
}
