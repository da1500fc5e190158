package games

import (
	"fmt"

	"missile-command/games/geoscape"
	"missile-command/games/geoscape/autopilot"
	"missile-command/games/geoscape/effects"
	"missile-command/internal/ui"
	"missile-command/kit/info"
	"missile-command/mathutil"
	"missile-command/play"
	"missile-command/scene"
)

// Geoscape describes the strategy game.
func Geoscape() play.Definition {
	return play.Definition{
		Name:    "geoscape",
		Tagline: "Build bases, and defend a new world from flying saucers.",
		Poster:  effects.Poster,
		Instructions: info.Instructions{
			Title:  "Geoscape",
			Legend: geoscape.Legend(),
			Rules: []string{
				fmt.Sprintf("Defend a new world for %d days. You lose when half of its countries have collapsed.", geoscape.Days),
				"Countries pay you every day. Build bases: their craft launch by themselves, within radar range.",
			},
			Controls: []info.Control{
				{Action: "Point", Mouse: "Move", Keyboard: "Arrows or {wasd}", Gamepad: "Left stick; D-pad steps"},
				{Action: "Place, open, buy, order", Mouse: "{mouse-left}", Keyboard: "{space} or Enter", Gamepad: "A"},
				{Action: "Close or cancel", Mouse: "{mouse-right}", Keyboard: "Esc", Gamepad: "B"},
				{Action: "Stop or speed up time", Mouse: "Wheel", Keyboard: "{1}, {2}, {3}, {4}", Gamepad: "Shoulder buttons"},
				{Action: "New base, launch mode", Mouse: "Buttons under the map", Keyboard: "{b}, {l}", Gamepad: "X, Y"},
				{Action: "Countries, heights, legend", Mouse: "Their buttons", Keyboard: "{v}, {h}, {k}", Gamepad: "Their buttons"},
			},
		},
		Briefed:      true,
		PointerReach: scene.Canvas(),
		DrawsPointer: true,
		Switches:     []play.Switch{geoscapeGuide(), geoscapeSlowing()},
		ScoreFile:    "geoscape-scores.txt",
		BestAt:       mathutil.Vector{X: 1136, Y: 34}, // under the score
		SaveVersion:  geoscape.SaveVersion,
		New: func(setup play.Setup) play.Match {
			campaign, visuals := effects.Dress(setup.Seed, setup.Stage)
			return geoscapeMatch(setup, campaign, visuals)
		},
		Resume: func(setup play.Setup, state []byte) (play.Match, error) {
			campaign, visuals, err := effects.DressSaved(state, setup.Stage)
			if err != nil {
				return play.Match{}, err
			}
			return geoscapeMatch(setup, campaign, visuals), nil
		},
	}
}

func geoscapeMatch(setup play.Setup, campaign *geoscape.Campaign, visuals *effects.Effects) play.Match {
	campaign.NameKeys(setup.Names)
	asks := func(option play.Switch) func() bool {
		if setup.On == nil {
			return func() bool { return option.Default }
		}
		return func() bool { return setup.On(option) }
	}
	return play.Match{
		Game:  campaign,
		Pilot: autopilot.New(campaign),
		Effects: withProgress{visuals, func() string {
			return fmt.Sprintf("day %d, %s", campaign.War().Day(), ui.Thousands(campaign.War().Outcome().Score))
		}},
		Assistant: geoscape.NewAssistant(campaign, asks(geoscapeGuide()), asks(geoscapeSlowing())),
		Notes:     effects.Notes{Campaign: campaign},
		Field:     geoscape.MapArea(),
		Facts: func() string {
			war := campaign.War()
			return fmt.Sprintf("day=%d countries=%d collapsed=%d funds=%d won=%t",
				war.Day(), len(war.Nations()), war.Collapsed(), war.Funds(), war.Won())
		},
		Outcome:     func() info.Outcome { return campaign.War().Outcome() },
		WantsEscape: campaign.WantsEscape,
		State:       campaign.State,
		Revision:    campaign.Revision,
	}
}

func geoscapeGuide() play.Switch {
	return play.Switch{Name: "guide", Label: "Guide the first day", Default: true}
}

func geoscapeSlowing() play.Switch {
	return play.Switch{Name: "slow-on-alerts", Label: "Slow time on alerts", Default: true}
}
