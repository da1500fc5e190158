package games

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"missile-command/games/siege"
	"missile-command/games/siege/assistant"
	"missile-command/games/siege/autopilot"
	"missile-command/games/siege/effects"
	"missile-command/games/siege/unlocks"
	"missile-command/kit/info"
	"missile-command/kit/medals"
	"missile-command/mathutil"
	"missile-command/play"
	"missile-command/scene"
)

const siegeCampaign = "campaign" // the name of the further mode

// Siege describes the modern game of twelve nights.
func Siege() play.Definition {
	classic := classicSiege()
	campaign := classic
	campaign.Mode, campaign.ScoreFile, campaign.SaveVersion = siegeCampaign, "siege-campaign-scores.txt", 3
	campaign.Cover.MedalsPage = siegeMedalsPage
	campaign.Cover.Tagline = "Choose your route and your upgrades, and hold twelve nights."
	campaign.HUD.Hint = "Click a card to choose it   ·   At night, click or press {space} to fire   ·   Esc pauses"
	campaign.Instructions.Legend = siege.Legend(true)
	campaign.Instructions.Rules = append(slices.Clone(classic.Instructions.Rules[:3]),
		"At each dawn, choose the next night and an upgrade. You can have six different ones, each up to level 3.")
	campaign.Instructions.Controls = append(slices.Clone(classic.Instructions.Controls),
		info.Control{Action: "Reroll, or change challenge", Mouse: "The button below", Keyboard: "{r}", Gamepad: "X"},
		info.Control{Action: "Change head start", Mouse: "The button below", Keyboard: "{h}", Gamepad: "Y"})
	classic.Modes = []play.Definition{campaign}
	return classic
}

func classicSiege() play.Definition {
	return play.Definition{
		Name: "siege",
		New:  newSiege,
		Instructions: info.Instructions{
			Title:  "Siege",
			Legend: siege.Legend(false),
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
		Resume:       resumeSiege,
		Cover: play.Cover{
			Tagline:  "Twelve nights, three bosses, and an upgrade at each dawn.",
			Poster:   siegePoster,
			Featured: true,
			Briefed:  true,
		},
		Choices: play.Choices{
			HasDifficulty: true,
			Daily:         true,
			Switches:      []play.Switch{holdToFire()},
		},
		HUD: play.HUD{
			Hint: "Click ahead of an enemy to fire   ·   " +
				"or aim with the arrows and fire with {space}   ·   Esc pauses",
			BestAt:       mathutil.Vector{X: 1110, Y: 18},
			NoticeTop:    584, // over the roofs
			DrawsPointer: true,
			HoldsPointer: true,
		},
	}
}

func holdToFire() play.Switch {
	return play.Switch{Name: "siege-hold-to-fire", Label: "Hold to keep firing", Default: true}
}

func newSiege(setup play.Setup) play.Match {
	if setup.Mode == siegeCampaign {
		return siegeMatch(setup, siege.NewCampaign(setup.Seed, setup.Difficulty))
	}
	return siegeMatch(setup, siege.NewRun(setup.Seed, setup.Difficulty))
}

// resumeSiege returns the siege that was saved, with its own seed and difficulty.
func resumeSiege(setup play.Setup, state []byte) (play.Match, error) {
	run, err := siege.ReadRun(state)
	if err != nil {
		return play.Match{}, err
	}
	if (run.Campaign != nil) != (setup.Mode == siegeCampaign) {
		return play.Match{}, errors.New("it is of another mode")
	}
	match := siegeMatch(setup, run)
	match.Effects.(*effects.Effects).SkipLessons()
	return match, nil
}

// siegeGame is a battle that its effects draw, so that their sparks can lie behind the enemies.
type siegeGame struct {
	*siege.Battle
	visuals *effects.Effects
}

func (g siegeGame) Draw(target scene.RenderTarget) { g.visuals.DrawGame(target) }

func siegeMatch(setup play.Setup, run *siege.Run) play.Match {
	opened := unlocks.New(run)
	battle, visuals := effects.New(run, opened, setup.Stage, setup.Names)
	holdsToFire := func() bool { return setup.On != nil && setup.On(holdToFire()) }
	match := play.Match{
		Game:      siegeGame{battle, visuals},
		Pilot:     autopilot.New(battle, autopilot.Expert(), run.Seed),
		Assistant: assistant.New(battle, setup.Stage, opened, holdsToFire),
		Effects:   visuals,
		Music:     visuals.Music,
		State:     battle.Save,
		Revision:  battle.Revision,
		Outcome:   func() info.Outcome { return siegeOutcome(run, opened) },
		Status: play.Status{
			Facts:         func() string { return siegeFacts(battle) },
			Decided:       func() bool { return battle.Phase() == siege.Falling },
			Still:         visuals.Still,
			Progress:      visuals.Progress,
			Unsaved:       visuals.Unsaved,
			DrawInventory: visuals.DrawInventory,
		},
		Inspect: play.Inspect{
			Notes: effects.Notes{Battle: battle},
			Probe: effects.Notes{Battle: battle}.Probe,
			Field: mathutil.Rect{Width: scene.Width, Height: siege.GroundLevel},
		},
	}
	if run.Campaign != nil {
		match.Medals = play.Medals{
			SetRecord: opened.SetRecord,
			Earned:    func() medals.Result { return siegeMedals(battle) },
		}
	}
	return match
}

func siegeFacts(battle *siege.Battle) string {
	run := battle.Run
	line := fmt.Sprintf("score=%d night=%d won=%t", run.Score, battle.Night().Number, run.Won())
	if run.Campaign == nil {
		return line
	}
	var upgrades []string
	for _, upgrade := range run.Owned() {
		upgrades = append(upgrades, fmt.Sprintf("%s:%d", upgrade, run.Level(upgrade)))
	}
	return fmt.Sprintf("%s bosses=%s upgrades=%s", line, strings.Join(run.Bosses(), ","), strings.Join(upgrades, ","))
}

func siegeOutcome(run *siege.Run, opened *unlocks.Unlocks) info.Outcome {
	title := "The city has fallen"
	switch {
	case run.Endless:
		title = fmt.Sprintf("You held %d nights", run.Nights)
	case run.Won():
		title = "The siege is lifted"
	}
	summary := effects.Summary{Run: *run, Unlocks: opened}
	return info.Outcome{Title: title, Score: run.Score, Won: run.Won(), Summary: summary}
}

func siegeMedals(battle *siege.Battle) medals.Result {
	run := battle.Run
	result := medals.Result{
		Medals: slices.Clone(run.Campaign.Medals),
		Run: medals.Run{
			Score: run.Score, Night: battle.Night().Number, Won: run.Won(),
			Battery: run.BatteryKind().ID, Challenge: run.Challenge(),
		},
	}
	if run.Won() {
		result.Medals = append(result.Medals, siege.WinMedal(run.Challenge()))
	}
	return result
}

func siegeMedalsPage(record medals.Record) scene.Drawable { return effects.MedalsPage{Record: record} }

func siegePoster() scene.Drawable { return effects.Poster(siegePosterBattle()) }

// siegePosterBattle returns a real moment: the autopilot's, some ticks into a saved night.
func siegePosterBattle() *siege.Battle {
	const ticks = 900
	const save = `{"seed": 1, "difficulty": "hard", "nights": 7, "endless": false,
		"score": 0, "multiplier": 1, "kills": 0, "bestChain": 0,
		"city": ["lit", "lit", "lit", "lit", "lit", "lit"],
		"upgrades": ["fork", "wingman", "mines", "lightning", "volatile", "warhead", "builders"]}`
	run, err := siege.ReadRun([]byte(save))
	if err != nil {
		panic(err) // the save is a constant, and a test draws it
	}
	battle := siege.NewBattle(run, nil)
	pilot := autopilot.New(battle, autopilot.Human(), run.Seed)
	for range ticks {
		if event, ok := pilot.Next(); ok {
			battle.HandleEvent(event)
		}
		battle.Update(scene.Step)
	}
	battle.Update(0) // so that it stands still between ticks too
	return battle
}
