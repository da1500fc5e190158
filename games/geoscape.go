package games

import (
	"errors"
	"fmt"
	"slices"

	"missile-command/games/geoscape/assistant"
	"missile-command/games/geoscape/autopilot"
	"missile-command/games/geoscape/effects"
	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/world"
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
	mode := classic
	mode.Mode, mode.ScoreFile, mode.SaveVersion = geoscapeWar, "geoscape-war-scores.txt", war.ModeSaveVersion
	mode.Choices.HasDifficulty = true
	mode.Cover.Tagline = "Fight the saucers, learn their secrets, and bring down the mothership."
	mode.Instructions.Rules = []string{
		"Salvage wrecks, research the mothership, and destroy it within 45 days. " +
			"Do not let half the countries collapse.",
		classic.Instructions.Rules[1],
		"Alien supplies pay for research. If a scout finds a base, you defend it in a short Missile Command.",
	}
	mode.Instructions.Controls = slices.Clone(classic.Instructions.Controls)
	mode.Instructions.Controls[4] = info.Control{
		Action:   "New base, launching, research",
		Mouse:    "Their buttons",
		Keyboard: "{b}, {l}, {r}",
		Gamepad:  "X, Y, its button",
	}
	classic.Modes = []play.Definition{mode}
	return classic
}

func classicGeoscape() play.Definition {
	return play.Definition{
		Name: "geoscape",
		Instructions: info.Instructions{
			Title:  "Geoscape",
			Legend: screen.Legend(),
			Rules: []string{
				fmt.Sprintf("Defend a new world for %d days. ", war.ClassicDays) +
					"You lose when half of its countries have collapsed.",
				"Countries pay you every day. Build bases: their craft launch by themselves, within radar range.",
			},
			Controls: []info.Control{
				{Action: "Point", Mouse: "Move", Keyboard: "Arrows or {wasd}", Gamepad: "Left stick; D-pad steps"},
				{Action: "Place, open, buy, order", Mouse: "{mouse-left}", Keyboard: "{space} or Enter", Gamepad: "A"},
				{Action: "Close or cancel", Mouse: "{mouse-right}", Keyboard: "Esc", Gamepad: "B"},
				{
					Action:   "Stop or speed up time",
					Mouse:    "Wheel",
					Keyboard: "{1}, {2}, {3}, {4}",
					Gamepad:  "Shoulder buttons",
				},
				{
					Action:   "New base, launch mode",
					Mouse:    "Their buttons",
					Keyboard: "{b}, {l}",
					Gamepad:  "X, Y",
				},
				{
					Action:   "Countries, heights, legend",
					Mouse:    "Their buttons",
					Keyboard: "{v}, {h}, {k}",
					Gamepad:  "Their buttons",
				},
			},
		},
		PointerReach: scene.Canvas(),
		ScoreFile:    "geoscape-scores.txt",
		SaveVersion:  war.ClassicSaveVersion,
		New:          newGeoscape,
		Resume:       resumeGeoscape,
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

func newGeoscape(setup play.Setup) play.Match {
	rules := war.ClassicRules()
	if setup.Mode == geoscapeWar {
		rules = war.ModeRules(setup.Difficulty)
	}
	return geoscapeMatch(setup, war.New(world.Generate(setup.Seed), rules))
}

func resumeGeoscape(setup play.Setup, state []byte) (play.Match, error) {
	resumed, err := war.Resume(state)
	if err != nil {
		return play.Match{}, err
	}
	if resumed.Rules.IsWarMode != (setup.Mode == geoscapeWar) {
		return play.Match{}, errors.New("it is of another mode")
	}
	return geoscapeMatch(setup, resumed), nil
}

// geoscapeMatch asks the campaign for its war each time, because another world brings another war.
func geoscapeMatch(setup play.Setup, first *war.War) play.Match {
	campaign := screen.New(first, setup.Names)
	asks := func(option play.Switch) func() bool {
		if setup.On == nil {
			return func() bool { return option.Default }
		}
		return func() bool { return setup.On(option) }
	}
	return play.Match{
		Game:      campaign,
		Pilot:     autopilot.New(campaign),
		Effects:   effects.New(campaign, setup.Stage),
		Assistant: assistant.New(campaign, asks(geoscapeGuide()), asks(geoscapeSlowing())),
		Music: func() sound.Music {
			if campaign.War().Attacks.IsIn(war.Defending) {
				return sound.Music{Theme: sound.BattleTheme, Danger: 0.7}
			}
			return sound.Music{Theme: sound.CalmTheme}
		},
		Outcome:  func() info.Outcome { return screen.Outcome(campaign.War()) },
		State:    func() ([]byte, error) { return campaign.War().State() },
		Revision: campaign.Revision,
		Status: play.Status{
			Facts:       func() string { return geoscapeFacts(campaign.War()) },
			WantsEscape: campaign.WantsEscape,
			Progress:    func() string { return geoscapeProgress(campaign.War()) },
		},
		Inspect: play.Inspect{
			Notes: screen.Notes{Campaign: campaign},
			Field: war.MapArea(),
		},
	}
}

func geoscapeProgress(w *war.War) string {
	where := fmt.Sprintf("day %d", w.Clock.Day())
	if w.Rules.IsWarMode {
		where += ", " + w.Rules.Difficulty.String()
	}
	return where + ", " + ui.Thousands(w.Score().Total())
}

func geoscapeFacts(w *war.War) string {
	line := fmt.Sprintf("day=%d countries=%d collapsed=%d funds=%d won=%t",
		w.Clock.Day(), len(w.Nations.List), w.Nations.Collapsed(), w.Treasury.Funds, w.Won())
	if w.Rules.IsWarMode {
		line += fmt.Sprintf(" research=%d defences=%d", len(w.Lab.Done), w.Attacks.Defences)
	}
	return line
}

func geoscapeGuide() play.Switch {
	return play.Switch{Name: "guide", Label: "Guide", Default: true}
}

func geoscapeSlowing() play.Switch {
	return play.Switch{Name: "slow-on-alerts", Label: "Slow time on alerts", Default: true}
}
