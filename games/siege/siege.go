// Package siege is a modern Missile Command: twelve nights, three bosses, and
// an upgrade at each dawn. This package joins its three parts, which lie in
// internal: the rules, the effects and the autopilot.
package siege

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"missile-command/games/siege/internal/autopilot"
	"missile-command/games/siege/internal/effects"
	"missile-command/games/siege/internal/rules"
	"missile-command/kit/info"
	"missile-command/kit/stage"
	"missile-command/mathutil"
	"missile-command/play"
	"missile-command/scene"
)

// CampaignMode is the name of the further mode.
const CampaignMode = "campaign"

// HoldToFire lets a held button keep firing.
func HoldToFire() play.Switch {
	return play.Switch{Name: "siege-hold-to-fire", Label: "Hold to keep firing", Default: true}
}

var difficulties = map[play.Difficulty]rules.Difficulty{play.Easy: rules.Easy, play.Normal: rules.Normal, play.Hard: rules.Hard}

// New returns a siege at its start. With the mode "campaign", it is a campaign.
func New(setup play.Setup) play.Match {
	visuals, begin := newEffects(setup), rules.New
	if setup.Mode == CampaignMode {
		begin = rules.NewCampaign
	}
	visuals.Battle = begin(setup.Seed, cmp.Or(difficulties[setup.Difficulty], rules.Normal), visuals.Handle)
	return match(setup, visuals)
}

// Resume returns the siege that was saved, with its own seed and difficulty.
func Resume(setup play.Setup, state []byte) (play.Match, error) {
	visuals := newEffects(setup)
	battle, err := rules.Resume(state, visuals.Handle)
	if err != nil {
		return play.Match{}, err
	}
	if (battle.Run.Campaign != nil) != (setup.Mode == CampaignMode) {
		return play.Match{}, errors.New("it is of another mode")
	}
	visuals.Battle = battle
	return match(setup, visuals), nil
}

// Legend returns the enemies and the pod, for the help.
func Legend() []info.Sight {
	var legend []info.Sight
	for _, portrait := range rules.Portraits() {
		legend = append(legend, info.Sight{Picture: portrait, Line: portrait.Line})
	}
	return legend
}

// Sky returns the area that can be aimed at.
func Sky() mathutil.Rect { return rules.Sky() }

func newEffects(setup play.Setup) *effects.Effects {
	return effects.New(cmp.Or(setup.Stage, &stage.Stage{}), setup.Names)
}

func match(setup play.Setup, visuals *effects.Effects) play.Match {
	battle, dressed := visuals.Battle, game{visuals.Battle, visuals}
	played := play.Match{
		Game:      dressed,
		Pilot:     autopilot.New(battle, autopilot.Expert(), battle.Run.Seed),
		Assistant: &assistant{visuals: visuals, holdsToFire: func() bool { return setup.On != nil && setup.On(HoldToFire()) }},
		Effects:   visuals,
		Music:     visuals.Music,
		State:     battle.Save,
		Revision:  battle.Revision,
		Outcome:   func() info.Outcome { return outcome(battle) },
		Status: play.Status{
			Facts:         func() string { return facts(battle) },
			Decided:       func() bool { return battle.Phase() == rules.Falling },
			Still:         visuals.Still,
			Progress:      visuals.Progress,
			Unsaved:       visuals.Unsaved,
			DrawInventory: visuals.DrawInventory,
		},
		Inspect: play.Inspect{
			Notes: effects.Notes{Battle: battle},
			Probe: effects.Notes{Battle: battle}.Probe,
			Field: mathutil.Rect{Width: scene.Width, Height: rules.GroundLevel},
		},
	}
	if battle.Run.Campaign != nil {
		played.Medals = play.Medals{SetRecord: campaign{dressed}.SetRecord, Earned: campaign{dressed}.Result}
	}
	return played
}

func facts(battle *rules.Battle) string {
	line := fmt.Sprintf("score=%d night=%d won=%t", battle.Run.Score, battle.Night().Number, battle.Run.Won())
	if battle.Run.Campaign == nil {
		return line
	}
	var upgrades []string
	for _, upgrade := range battle.Run.Owned() {
		upgrades = append(upgrades, fmt.Sprintf("%s:%d", upgrade, battle.Run.Level(upgrade)))
	}
	return fmt.Sprintf("%s bosses=%s upgrades=%s", line, strings.Join(battle.Run.Bosses(), ","), strings.Join(upgrades, ","))
}

func outcome(battle *rules.Battle) info.Outcome {
	title := "The city has fallen"
	switch {
	case battle.Run.Endless:
		title = fmt.Sprintf("You held %d nights", battle.Run.Nights)
	case battle.Run.Won():
		title = "The siege is lifted"
	}
	return info.Outcome{Title: title, Score: battle.Run.Score, Won: battle.Run.Won(), Summary: effects.Summary{Run: *battle.Run}}
}
