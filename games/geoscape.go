package games

import (
	"errors"
	"fmt"
	"slices"

	"missile-command/games/geoscape"
	"missile-command/games/geoscape/autopilot"
	"missile-command/games/geoscape/effects"
	"missile-command/kit/info"
	"missile-command/kit/sound"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/play"
	"missile-command/scene"
)

// geoscapeWar is the name of the further mode.
const geoscapeWar = "war"

// Geoscape describes the strategy game.
func Geoscape() play.Definition {
	classic := classicGeoscape()
	war := classic
	war.Mode, war.ScoreFile, war.SaveVersion, war.Choices.HasDifficulty = geoscapeWar, "geoscape-war-scores.txt", 2, true
	war.Cover.Tagline = "Fight the saucers, learn their secrets, and bring down the mothership."
	war.Instructions.Rules = []string{
		"Salvage wrecks, research the mothership, and destroy it within 45 days. Do not let half the countries collapse.",
		classic.Instructions.Rules[1],
		"Alien supplies pay for research. If a scout finds a base, you defend it in a short Missile Command.",
	}
	war.Instructions.Controls = slices.Clone(classic.Instructions.Controls)
	war.Instructions.Controls[4] = info.Control{Action: "New base, launching, research", Mouse: "Buttons under the map", Keyboard: "{b}, {l}, {r}", Gamepad: "X, Y, its button"}
	classic.Modes = []play.Definition{war}
	return classic
}

func classicGeoscape() play.Definition {
	return play.Definition{
		Name: "geoscape",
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
		PointerReach: scene.Canvas(),
		ScoreFile:    "geoscape-scores.txt",
		SaveVersion:  geoscape.SaveVersion,
		New: func(setup play.Setup) play.Match {
			campaign, visuals := effects.Dress(setup.Seed, setup.Stage)
			if setup.Mode == geoscapeWar {
				campaign.Declare(setup.Difficulty.String())
			}
			return geoscapeMatch(setup, campaign, visuals)
		},
		Resume: func(setup play.Setup, state []byte) (play.Match, error) {
			campaign, visuals, err := effects.DressSaved(state, setup.Stage)
			if err != nil {
				return play.Match{}, err
			}
			if (campaign.Report().Difficulty != "") != (setup.Mode == geoscapeWar) {
				return play.Match{}, errors.New("it is of another mode")
			}
			return geoscapeMatch(setup, campaign, visuals), nil
		},
		Cover: play.Cover{
			Tagline: "Build bases, and defend a new world from flying saucers.",
			Poster:  effects.Poster,
			Briefed: true,
		},
		Choices: play.Choices{
			Switches: []play.Switch{geoscapeGuide(), geoscapeSlowing()},
		},
		HUD: play.HUD{
			BestAt:       mathutil.Vector{X: 1136, Y: 34}, // under the score
			DrawsPointer: true,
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
		Game:      campaign,
		Pilot:     autopilot.New(campaign),
		Effects:   visuals,
		Assistant: geoscape.NewAssistant(campaign, asks(geoscapeGuide()), asks(geoscapeSlowing())),
		Music: func() sound.Music {
			if campaign.Report().IsFighting {
				return sound.Music{Theme: sound.BattleTheme, Danger: 0.7}
			}
			return sound.Music{Theme: sound.CalmTheme}
		},
		Outcome:  func() info.Outcome { return campaign.War().Outcome() },
		State:    campaign.State,
		Revision: campaign.Revision,
		Status: play.Status{
			Facts:       func() string { return geoscapeFacts(campaign) },
			WantsEscape: campaign.WantsEscape,
			Progress:    func() string { return geoscapeProgress(campaign) },
		},
		Inspect: play.Inspect{
			Notes: effects.Notes{Campaign: campaign},
			Field: geoscape.MapArea(),
		},
	}
}

func geoscapeProgress(campaign *geoscape.Campaign) string {
	where := fmt.Sprintf("day %d", campaign.War().Day())
	if difficulty := campaign.Report().Difficulty; difficulty != "" {
		where += ", " + difficulty
	}
	return where + ", " + ui.Thousands(campaign.War().Outcome().Score)
}

func geoscapeFacts(campaign *geoscape.Campaign) string {
	war := campaign.War()
	line := fmt.Sprintf("day=%d countries=%d collapsed=%d funds=%d won=%t", war.Day(), len(war.Nations()), war.Collapsed(), war.Funds(), war.Won())
	if report := campaign.Report(); report.Difficulty != "" {
		line += fmt.Sprintf(" research=%d defences=%d", len(report.Researched), report.Defences)
	}
	return line
}

func geoscapeGuide() play.Switch {
	return play.Switch{Name: "guide", Label: "Guide", Default: true}
}

func geoscapeSlowing() play.Switch {
	return play.Switch{Name: "slow-on-alerts", Label: "Slow time on alerts", Default: true}
}
