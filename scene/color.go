package scene

// Color is red, green, blue and opacity, written 0xRRGGBBAA as for sf::Color.
type Color uint32

// White is the brightest colour.
const White Color = 0xFFFFFFFF

// Channels returns the four parts of the colour.
func (c Color) Channels() (red, green, blue, alpha uint8) {
	return uint8(c >> 24), uint8(c >> 16), uint8(c >> 8), uint8(c)
}

// Faded returns the colour with its opacity multiplied by a factor from 0 to 1.
func (c Color) Faded(opacity float64) Color {
	return c&^0xFF | Color(float64(c&0xFF)*min(max(opacity, 0), 1))
}
