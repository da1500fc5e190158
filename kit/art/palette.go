// Package art is the look that all games and menus share: the palette, the
// styles of text, a few pieces of furniture, and the night sky.
package art

import "missile-command/scene"

// The palette. Cool colours are the player's, and warm ones are trouble or reward.
const (
	Ink    scene.Color = 0xEEF3FFFF // text
	Muted  scene.Color = 0xA3AED6FF // lesser text
	Line   scene.Color = 0x39426FFF // borders, and things that are spent
	Panel  scene.Color = 0x0C1129EE
	Deep   scene.Color = 0x060818FF
	Ground scene.Color = 0x080A1CFF
	Accent scene.Color = 0x5CE1F2FF
	Good   scene.Color = 0x7DF0A8FF
	Warm   scene.Color = 0xFFC56BFF
	Fire   scene.Color = 0xFF7A33FF
	Danger scene.Color = 0xFF5470FF
)
