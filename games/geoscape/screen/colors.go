package screen

import (
	"cmp"
	"slices"

	"missile-command/games/geoscape/world"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	// AlienColor marks what the aliens build: their recovery ships and their land.
	AlienColor scene.Color = 0xD98CFFFF
	// AlienLandColor lies between the stripes of that land.
	AlienLandColor scene.Color = 0x51207EFF

	plateColor scene.Color = 0x0A0E24FF
)

// Colors returns a colour for each of a world's countries, in their order. No
// two look alike: each takes the free colour that is nearest to its hue.
func Colors(planet *world.World) []scene.Color {
	// Those that are easiest to tell apart come first. Purple is the aliens'.
	palette := [world.MostCountries]scene.Color{
		0x4C8DFFFF, 0xF5DC3CFF, 0x3FB950FF, 0xF58A28FF, 0xFF9ECFFF, 0xEEF0F6FF, 0x17A2A8FF, 0xC83048FF,
		0x7A5238FF, 0xB8F58AFF, 0x1F6B45FF, 0x858CA3FF, 0x8FE0FFFF, 0xE048C0FF, 0x949E1CFF, 0xFFC896FF,
	}
	free := palette[:len(planet.Countries)]
	var colors []scene.Color
	for _, country := range planet.Countries {
		wish := pastelOf(country)
		byGap := func(a, b scene.Color) int { return cmp.Compare(colorGap(a, wish), colorGap(b, wish)) }
		nearest := slices.MinFunc(free, byGap)
		free = slices.DeleteFunc(free, func(color scene.Color) bool { return color == nearest })
		colors = append(colors, nearest)
	}
	return colors
}

// pastelOf returns a pastel of a country's hue. Far countries may have nearly the same one.
func pastelOf(country world.Country) scene.Color {
	const middle, swing = 175, 75
	channel := func(peakHue int) scene.Color {
		return scene.Color(middle + swing*mathutil.Heading(float64(country.Hue-peakHue)).X)
	}
	return channel(0)<<24 | channel(120)<<16 | channel(240)<<8 | 0xFF
}

// colorGap returns the square of the distance between two colours.
func colorGap(first, second scene.Color) int {
	red, green, blue, _ := first.Channels()
	otherRed, otherGreen, otherBlue, _ := second.Channels()
	square := func(a, b uint8) int { return (int(a) - int(b)) * (int(a) - int(b)) }
	return square(red, otherRed) + square(green, otherGreen) + square(blue, otherBlue)
}
