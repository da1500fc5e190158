package raster

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"missile-command/scene"
)

func TestFiguresCoverTheirArea(t *testing.T) {
	const side = 100
	for figure, want := range map[scene.Figure]float64{
		scene.Disc:                                     math.Pi * 50 * 50,
		"M 0 0 L 100 0 L 100 100":                      side * side / 2,
		"O 50 50 50 O 50 50 -30":                       math.Pi * (50*50 - 30*30),
		"O 50 50 50 O 50 50 30":                        math.Pi * 50 * 50,
		"M 0 0 Q 50 100 100 0":                         side * side / 3,
		"M0,0H100V50H0Z":                               side * side / 2,
		"m10 10 20 0 0 20-20 0z m40 40 h10 v10 h-10 z": 500,
		"M0 0L1e2.0 100 100Z":                          side * side / 2,
		"M 0 0 C 0 100 100 100 100 0 Z":                side * side * 0.6,
		"M0 50 C0 0 50 0 50 50 S100 100 100 50Z":       2 * 50 * 50 * 0.6,
		"M0 50 Q25 0 50 50 T100 50Z":                   2 * 50 * 50 / 3.0,
		"M50 50 H100 A50 50 0 0 1 50 100Z":             math.Pi * 50 * 50 / 4,
		"M50 50 H100 A50 50 0 1 0 50 100Z":             math.Pi * 50 * 50 * 3 / 4,
		"M50 50 H100 A50 50 0 0 0 50 100Z":             50*50 - math.Pi*50*50/4,
		"M0 50a1 1 0 01100 0z":                         math.Pi * 50 * 50 / 2,
		"M50 0 A50 20 90 0 1 50 100Z":                  math.Pi * 50 * 20 / 2,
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

func TestAMalformedPathSaysWhy(t *testing.T) {
	for figure, want := range map[scene.Figure]string{
		"M 0": "M takes 2 numbers, not 1", "M 0 0 L 1 2 3": `at "L 1 2 3"`, "X 1 2": "the commands are", "disk": "the commands are",
		"M 0 0 Z 1": "Z takes 0", "M 0 0 L 1 .": `"." is not a number`, "0 0 L 1 1": "the commands are", "M 0 0 L": "not 0",
	} {
		if _, err := Sprite(figure, image.Pt(4, 4)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", figure, err)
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
