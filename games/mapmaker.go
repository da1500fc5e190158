package games

import (
	"fmt"
	"strings"

	"missile-command/games/mapmaker"
	"missile-command/games/mapmaker/autopilot"
	"missile-command/games/mapmaker/effects"
	"missile-command/kit/info"
	"missile-command/mathutil"
	"missile-command/play"
	"missile-command/scene"
)

// Mapmaker describes the map-drawing puzzle.
func Mapmaker() play.Definition {
	return play.Definition{
		Name: "mapmaker",
		New:  newMapmaker,
		Instructions: info.Instructions{
			Title:  "Mapmaker",
			Legend: mapmaker.Legend(),
			Rules: []string{
				"Draw a map that earns points for four missions, A to D. When a season ends, two missions score the whole map.",
				"Spring scores A and B, summer B and C, autumn C and D, and winter D and A.",
				"Two cells touch when they share a side. The game is saved after every move.",
			},
			Controls: []info.Control{
				{Action: "Move", Mouse: "Move", Keyboard: "Arrows or {wasd}", Gamepad: "Left stick or D-pad"},
				{Action: "Rotate", Mouse: "Wheel, or click Rotate", Keyboard: "{r}, or {q} and {e}", Gamepad: "X, or LB and RB"},
				{Action: "Mirror", Mouse: "{mouse-right}, or click Mirror", Keyboard: "{f}", Gamepad: "Y"},
				{Action: "Place", Mouse: "{mouse-left}", Keyboard: "{space} or Enter", Gamepad: "A"},
				{Action: "See what a mission scores", Mouse: "Point at the mission", Keyboard: "{tab}", Gamepad: "B"},
			},
		},
		ScoreFile:   "mapmaker-scores.txt",
		Tools:       []play.Tool{{Flag: "score-map", Usage: "print what each Mapmaker mission gives for the map in `FILE`, and exit", Run: scoreMap}},
		SaveVersion: mapmaker.SaveVersion,
		Resume:      resumeMapmaker,
		Cover: play.Cover{
			Tagline: "A calm puzzle: draw a map that scores four missions.",
			Poster:  mapmakerPoster,
			Briefed: true,
		},
		HUD: play.HUD{
			Hint: "Earn points for the two missions with a bright frame   ·   " +
				"Click places   ·   {r} rotates   ·   {f} mirrors   ·   Esc pauses",
			BestAt: mathutil.Vector{X: 1132, Y: 24}, // above the missions, and beside the hint
		},
	}
}

func newMapmaker(setup play.Setup) play.Match {
	visuals := effects.New(setup.Stage)
	return mapmakerMatch(mapmaker.NewGame(setup.Seed, setup.Names, visuals.Handle), visuals)
}

func resumeMapmaker(setup play.Setup, state []byte) (play.Match, error) {
	visuals := effects.New(setup.Stage)
	game, err := mapmaker.Resume(state, setup.Names, visuals.Handle)
	if err != nil {
		return play.Match{}, err
	}
	return mapmakerMatch(game, visuals), nil
}

// mapmakerPoster places most elements by clicking all over the map, because the
// autopilot is slow to choose.
func mapmakerPoster() scene.Drawable {
	const seed, elements, stride, ticks = 2, 12, 47, 135
	halfDone := func(setup play.Setup) play.Match {
		match := newMapmaker(setup)
		field := match.Inspect.Field
		side := field.Width / mapmaker.Size
		for click := 0; click < mapmaker.Size*mapmaker.Size && match.Revision() < elements; click++ {
			row, column := click*stride/mapmaker.Size%mapmaker.Size, click*stride%mapmaker.Size
			at := mathutil.Vector{X: field.X + side*(float64(column)+0.5), Y: field.Y + side*(float64(row)+0.5)}
			match.Game.HandleEvent(scene.Event{Kind: scene.MousePressed, Key: scene.MouseLeft, Position: at})
		}
		return match
	}
	return posterAfter(ticks, halfDone, play.Setup{Seed: seed})
}

func mapmakerMatch(game *mapmaker.Game, visuals *effects.Effects) play.Match {
	return play.Match{
		Game:    game,
		Pilot:   autopilot.New(game),
		Effects: visuals,
		Outcome: func() info.Outcome {
			total := game.Earned().Total()
			return info.Outcome{Title: fmt.Sprintf("Total: %d", total), Score: total, Won: true, Summary: game.Summary()}
		},
		State:    game.Save,
		Revision: game.Placed,
		Status: play.Status{
			Facts: func() string {
				season := strings.ToLower(game.Season().String())
				return fmt.Sprintf("score=%d season=%s time=%d placed=%d",
					game.Earned().Total(), season, game.Time(), game.Placed())
			},
			Still: game.Still,
			Progress: func() string {
				return fmt.Sprintf("%s, %d points", strings.ToLower(game.Season().String()), game.Earned().Total())
			},
		},
		Inspect: play.Inspect{
			Field: game.Area(),
		},
	}
}

func scoreMap(file []byte) (string, error) {
	board, err := mapmaker.ParseBoard(file)
	if err != nil {
		return "", err
	}
	var lines string
	for _, mission := range mapmaker.Missions() {
		lines += fmt.Sprintf("%s %d\n", mission.Name, mission.Score(board))
	}
	return fmt.Sprintf("%sencircled-mountains %d\n", lines, board.EncircledMountains()), nil
}
