package games

import (
	"fmt"

	"missile-command/games/geoscape"
	"missile-command/games/geoscape/autopilot"
	"missile-command/games/geoscape/effects"
	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

// Geoscape describes the strategy game.
func Geoscape() play.Definition {
	return play.Definition{
		Name: "geoscape",
		Instructions: menu.Instructions{
			Title: "Geoscape",
			Rules: []string{
				fmt.Sprintf("Defend a new world for %d days. You lose when half of its countries have collapsed.", geoscape.Days),
				"Countries pay you every day. Place a base, and click it to buy radars, hangars and craft. Then build more.",
				"A saucer is hidden until a radar marks it with a red line. If it stays landed for a day, it cuts funding there.",
				"Funding slowly recovers, but a country at zero collapses for good, and the aliens terraform it.",
				"Interceptors shoot down flying saucers, and bombers destroy landed ones, within their base's radar range.",
				"A wreck is an orange disc. Bomb it, or salvage it with a troop lander, before a recovery ship revives it.",
				"Craft launch by themselves, unless you switch to giving the orders. The campaign is saved as you play.",
			},
			Controls: []menu.Control{
				{Action: "Point", Mouse: "Move", Keyboard: "Arrows or {wasd}", Gamepad: "Left stick or D-pad"},
				{Action: "Place, open, buy, order", Mouse: "{mouse-left}", Keyboard: "{space} or Enter", Gamepad: "A"},
				{Action: "Close or cancel", Mouse: "{mouse-right}", Keyboard: "Esc", Gamepad: "B"},
				{Action: "Stop or speed up time", Mouse: "Wheel", Keyboard: "{1} to {4}", Gamepad: "Shoulder buttons"},
				{Action: "New base, launch mode", Mouse: "Buttons under the map", Keyboard: "{b}, {l}", Gamepad: "X, Y"},
			},
		},
		Briefed:      true,
		PointerReach: scene.Canvas(),
		DrawsPointer: true,
		SaveVersion:  geoscape.SaveVersion,
		New: func(setup play.Setup) play.Match {
			campaign, dressing := effects.Dress(setup.Seed, setup.Stage)
			return geoscapeMatch(setup, campaign, dressing)
		},
		Resume: func(setup play.Setup, state []byte) (play.Match, error) {
			campaign, dressing, err := effects.DressSaved(state, setup.Stage)
			if err != nil {
				return play.Match{}, err
			}
			return geoscapeMatch(setup, campaign, dressing), nil
		},
	}
}

func geoscapeMatch(setup play.Setup, campaign *geoscape.Campaign, dressing *effects.Effects) play.Match {
	campaign.Names = setup.Names
	return play.Match{
		Game:    campaign,
		Pilot:   autopilot.New(campaign),
		Effects: dressing,
		Notes:   effects.Notes{Campaign: campaign},
		Field:   geoscape.MapArea(),
		Facts: func() string {
			war := campaign.War()
			return fmt.Sprintf("day=%d countries=%d collapsed=%d funds=%d won=%t",
				war.Day(), len(war.Nations()), war.Collapsed(), war.Funds(), war.Won())
		},
		Outcome:     func() menu.Outcome { return geoscapeOutcome(campaign.War()) },
		WantsEscape: campaign.WantsEscape,
		State:       campaign.State,
		Revision:    campaign.Revision,
	}
}

func geoscapeOutcome(war *geoscape.War) menu.Outcome {
	title, verdict := "The World Has Fallen", fmt.Sprintf("You held out until day %d of %d", war.Day(), geoscape.Days)
	if war.Won() {
		title, verdict = "The World Stands", fmt.Sprintf("You held out for all %d days", geoscape.Days)
	}
	countries, tally := len(war.Nations()), war.Tally()
	return menu.Outcome{Title: title, Won: war.Won(), Lines: []string{
		verdict,
		fmt.Sprintf("%d of %d countries still stand", countries-war.Collapsed(), countries),
		fmt.Sprintf("%d shot down   ·   %d bombed   ·   %d salvaged", tally.ShotDown, tally.Bombed, tally.Salvaged),
		fmt.Sprintf("The world's seed was %d", war.World().Seed),
	}}
}
