package screen

import (
	"fmt"

	"missile-command/kit/art"
	"missile-command/scene"
)

// SmallText is the size of most text, as the screen is dense.
const SmallText = 14

// Plain returns a text of that size.
func Plain(content string, x, y float64, color scene.Color) scene.Text {
	return art.Small(content, x, y, color).Sized(SmallText)
}

func dollars(amount int) string { return fmt.Sprintf("$%d", amount) }

func counted(count int, thing string) string {
	if count != 1 {
		thing += "s"
	}
	return fmt.Sprintf("%d %s", count, thing)
}
