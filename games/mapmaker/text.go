package mapmaker

import (
	"missile-command/kit/art"
	"missile-command/scene"
)

// small returns the panels' running text, aligned at x.
func small(content string, x, y float64, align scene.Alignment, color scene.Color) scene.Text {
	text := art.Body(content, x, y)
	text.Size, text.Align, text.Color = 15, align, color
	return text
}

// strong returns the panels' bold text, aligned at x.
func strong(content string, x, y float64, align scene.Alignment, color scene.Color) scene.Text {
	text := small(content, x, y, align, color)
	text.Size, text.Face = 19, scene.Bold
	return text
}

// signed returns a gain or a loss of points as bold text, with its sign.
func signed(points int, x, y float64, align scene.Alignment) scene.Text {
	if points < 0 {
		return strong("−#", x, y, align, art.Danger).WithNumbers(-points)
	}
	return strong("+#", x, y, align, art.Good).WithNumbers(points)
}
