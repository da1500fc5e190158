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

// drawBanner draws a line under a heading. If leavesRoom is set, it keeps out of [skipArea].
func drawBanner(target scene.RenderTarget, heading, line string, color scene.Color, leavesRoom bool) {
	const padding = 12
	area := screen.Banner()
	target.DrawShape(scene.Box.In(area, art.Panel))
	art.DrawFrame(target, area, 1, color)
	target.DrawText(art.Strong(heading, area.X+padding, area.Y+13, color).Sized(screen.SmallText))
	room := area.Width - 2*padding
	if leavesRoom {
		room -= skipWidth
	}
	target.DrawText(art.Small(line, area.X+padding, area.Y+31, art.Ink).Sized(16).Within(room))
}
