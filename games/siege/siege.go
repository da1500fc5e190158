// Package siege is a modern Missile Command: twelve nights, three bosses, and
// an upgrade at each dawn. This file joins its three parts, which lie in
// internal: the rules, the effects and the autopilot.
package siege

import (
	"cmp"
	"fmt"

	"missile-command/games/siege/internal/autopilot"
	"missile-command/games/siege/internal/effects"
	"missile-command/games/siege/internal/rules"
	"missile-command/kit/info"
	"missile-command/kit/stage"
	"missile-command/mathutil"
	"missile-command/play"
	"missile-command/scene"
)

var difficulties = map[play.Difficulty]rules.Difficulty{play.Easy: rules.Easy, play.Normal: rules.Normal, play.Hard: rules.Hard}

// New returns a siege at the start of its first night.
func New(setup play.Setup) play.Match {
	visuals := newEffects(setup)
	visuals.Battle = rules.New(setup.Seed, cmp.Or(difficulties[setup.Difficulty], rules.Normal), visuals.Handle)
	return match(visuals)
}

// Resume returns the siege that was saved, with its own seed and difficulty.
func Resume(setup play.Setup, state []byte) (play.Match, error) {
	visuals := newEffects(setup)
	battle, err := rules.Resume(state, visuals.Handle)
	if err != nil {
		return play.Match{}, err
	}
	visuals.Battle = battle
	return match(visuals), nil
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
	return &effects.Effects{Stage: cmp.Or(setup.Stage, &stage.Stage{}), Names: setup.Names}
}

// game is a battle with its numbers and cards drawn over it.
type game struct {
	*rules.Battle
	visuals *effects.Effects
}

func (g game) Draw(target scene.RenderTarget) {
	g.Battle.Draw(target)
	g.visuals.DrawWreckage(target)
	g.visuals.DrawOverlay(target)
}

func match(visuals *effects.Effects) play.Match {
	battle := visuals.Battle
	return play.Match{
		Game:     game{battle, visuals},
		Pilot:    autopilot.New(battle, autopilot.Expert(), battle.Seed),
		Effects:  visuals,
		Notes:    effects.Notes{Battle: battle},
		Probe:    effects.Notes{Battle: battle}.Probe,
		Field:    mathutil.Rect{Width: scene.Width, Height: rules.GroundLevel},
		Music:    visuals.Music,
		State:    battle.Save,
		Revision: battle.Revision,
		Unsaved: func() string {
			if battle.Phase() == rules.Fighting {
				return "this night"
			}
			return ""
		},
		Decided: func() bool { return battle.Phase() == rules.Falling },
		Still:   func() bool { return battle.Phase() == rules.Choosing && !battle.Guarded() },
		Outcome: func() info.Outcome { return outcome(battle) },
		Facts: func() string {
			return fmt.Sprintf("score=%d night=%d won=%t", battle.Score, battle.Night().Number, battle.Won())
		},
	}
}

func outcome(battle *rules.Battle) info.Outcome {
	title := "The city has fallen"
	switch {
	case battle.Endless:
		title = fmt.Sprintf("You held %d nights", battle.Nights)
	case battle.Won():
		title = "The siege is lifted"
	}
	return info.Outcome{Title: title, Score: battle.Score, Won: battle.Won(), Summary: effects.Summary{Run: battle.Run}}
}
