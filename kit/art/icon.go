package art

import (
	"image"
	"image/color"
	"image/draw"

	"missile-command/internal/raster"
	"missile-command/scene"
)

// Icon returns the program's icon, a meteorite meeting a blast, with sides of
// the given length in pixels.
func Icon(size int) *image.NRGBA {
	icon := image.NewNRGBA(image.Rect(0, 0, size, size))
	for _, layer := range []struct {
		figure scene.Figure
		color  scene.Color
	}{
		{"M 22 2 L 78 2 Q 98 2 98 22 L 98 78 Q 98 98 78 98 L 22 98 Q 2 98 2 78 L 2 22 Q 2 2 22 2", 0x1B1C4BFF},
		{"O 58 58 32", Accent.Faded(0.22)},
		{"O 58 58 32 O 58 58 -27", Accent},
		{"M 10 10 L 65 46 L 46 65", Fire},
		{"O 56 56 14", Warm},
		{"O 54 54 9", 0x7A3524FF},
	} {
		mask, _ := raster.Sprite(layer.figure, image.Pt(size, size)) // the paths above are well formed
		red, green, blue, alpha := layer.color.Channels()
		paint := image.NewUniform(color.NRGBA{R: red, G: green, B: blue, A: alpha})
		draw.DrawMask(icon, icon.Rect, paint, image.Point{}, mask, image.Pt(raster.Border, raster.Border), draw.Over)
	}
	return icon
}
