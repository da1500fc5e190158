package games

import (
	"slices"

	"missile-command/games/siege"
	"missile-command/kit/info"
	"missile-command/mathutil"
	"missile-command/play"
)

// Siege describes the modern game of twelve nights.
func Siege() play.Definition {
	classic := classicSiege()
	campaign := classic
	campaign.Mode, campaign.ScoreFile, campaign.SaveVersion = siege.CampaignMode, "siege-campaign-scores.txt", 2
	campaign.Cover.MedalsPage = siege.MedalsPage
	campaign.Cover.Tagline = "Choose your route and your upgrades, and hold twelve nights."
	campaign.HUD.Hint = "Click a card to choose it   ·   At night, click ahead of an enemy to fire   ·   Esc pauses"
	campaign.Instructions.Rules = append(slices.Clone(classic.Instructions.Rules[:3]),
		"At each dawn, choose the next night and an upgrade. You can have six different ones, each up to level 3.")
	campaign.Instructions.Controls = append(slices.Clone(classic.Instructions.Controls),
		info.Control{Action: "Reroll, or change challenge", Mouse: "The button below", Keyboard: "{r}", Gamepad: "X"})
	classic.Modes = []play.Definition{campaign}
	return classic
}

func classicSiege() play.Definition {
	return play.Definition{
		Name: "siege",
		New:  siege.New,
		Instructions: info.Instructions{
			Title:  "Siege",
			Legend: siege.Legend(),
			Rules: []string{
				"Hold the city for twelve nights. Every fourth night brings a boss: hit its glowing weak point.",
				"A blast lingers, and what it destroys blasts too. A chain with more kills than your multiplier raises it.",
				"One hit sets a district on fire and resets the multiplier. A second darkens it. Lose all six, and the city falls.",
				"At each dawn two fires are put out, you choose an upgrade, and the game is saved. Some upgrades combine.",
			},
			Controls: []info.Control{
				{Action: "Aim, or point at a card", Mouse: "Move", Keyboard: "Arrows or {wasd}", Gamepad: "Left stick or D-pad"},
				{Action: "Fire the nearest ready tower", Mouse: "{mouse-left}", Keyboard: "{space} or Enter", Gamepad: "A"},
				{Action: "Choose a card", Mouse: "{mouse-left}", Keyboard: "{space}, or {1}, {2}, {3}", Gamepad: "A"},
			},
		},
		PointerReach: siege.Sky(),
		ScoreFile:    "siege-scores.txt",
		SaveVersion:  1,
		Resume:       siege.Resume,
		Cover: play.Cover{
			Tagline:  "Twelve nights, three bosses, and an upgrade at each dawn.",
			Poster:   siege.Poster,
			Featured: true,
			Briefed:  true,
		},
		Choices: play.Choices{
			HasDifficulty: true,
			Daily:         true,
			Switches:      []play.Switch{siege.HoldToFire()},
		},
		HUD: play.HUD{
			Hint:         "Click ahead of an enemy to fire   ·   or aim with the arrows and fire with {space}   ·   Esc pauses",
			BestAt:       mathutil.Vector{X: 1110, Y: 18},
			DrawsPointer: true,
			HoldsPointer: true,
		},
	}
}
