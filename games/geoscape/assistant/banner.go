package assistant

import (
	"missile-command/games/geoscape/screen"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const skipWidth = 140

// skipArea returns the right end of the banner.
func skipArea() mathutil.Rect {
	area := screen.Banner().Inset(7)
	area.X, area.Width = area.X+area.Width-skipWidth, skipWidth
	return area
}

func drawBanner(target scene.RenderTarget, heading, line string, color scene.Color) {
	const padding = 12
	area := screen.Banner()
	target.DrawShape(scene.Box.In(area, art.Panel))
	art.DrawFrame(target, area, 1, color)
	target.DrawText(art.Strong(heading, area.X+padding, area.Y+13, color).Sized(screen.SmallText))
	room := area.Width - skipWidth - 2*padding
	target.DrawText(art.Small(line, area.X+padding, area.Y+31, art.Ink).Sized(16).Within(room))
}
