package screen

import (
	"fmt"

	"missile-command/games/geoscape/war"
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

// Career returns a craft's record in words.
func Career(record war.Record) string {
	victories := fmt.Sprintf("%d victories", record.Victories)
	if record.Victories == 1 {
		victories = "1 victory"
	}
	return counted(record.Missions, "mission") + " and " + victories
}

// Hours returns so many of the war's ticks in words.
func Hours(ticks int) string { return counted(war.Hours(ticks), "hour") }
