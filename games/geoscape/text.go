package geoscape

import (
	"missile-command/kit/art"
	"missile-command/scene"
)

// The screen is dense, so most of its text is of the smallest size.
const smallText = 14

func plain(content string, x, y float64, color scene.Color) scene.Text {
	text := art.Body(content, x, y)
	text.Size, text.Color = smallText, color
	return text
}

func strong(content string, x, y, size float64, color scene.Color) scene.Text {
	text := plain(content, x, y, color)
	text.Size, text.Face = size, scene.Bold
	return text
}

func centered(text scene.Text) scene.Text {
	text.Align = scene.Centered
	return text
}

func rightAligned(text scene.Text) scene.Text {
	text.Align = scene.Right
	return text
}
