package art

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

// Heading returns bold, widely spaced text centred on x.
func Heading(content string, x, y, size float64) scene.Text {
	return scene.Text{
		Content: content, Position: mathutil.Vector{X: x, Y: y}, Size: size,
		Color: Ink, Align: scene.Centered, Face: scene.Bold, Spacing: size / 10,
	}
}

// Caption returns a small, quiet heading centred on x.
func Caption(content string, x, y float64) scene.Text {
	return Heading(content, x, y, 17).Colored(Muted)
}

// Body returns running text that starts at x.
func Body(content string, x, y float64) scene.Text {
	return scene.Text{Content: content, Position: mathutil.Vector{X: x, Y: y}, Size: 19, Color: Ink}
}

// Small returns the small text of a panel, starting at x.
func Small(content string, x, y float64, color scene.Color) scene.Text {
	return Body(content, x, y).Sized(15).Colored(color)
}

// Strong returns bold text that starts at x.
func Strong(content string, x, y float64, color scene.Color) scene.Text {
	return scene.Text{Content: content, Position: mathutil.Vector{X: x, Y: y}, Size: 19, Color: color, Face: scene.Bold}
}

// Note returns the inspector's small, fixed-width text, starting at x.
func Note(content string, x, y float64, color scene.Color) scene.Text {
	return scene.Text{Content: content, Position: mathutil.Vector{X: x, Y: y}, Size: 14, Color: color, Face: scene.Mono}
}
