package games

import (
	"fmt"
	"strings"

	"missile-command/games/mapmaker"
	"missile-command/games/mapmaker/autopilot"
	"missile-command/games/mapmaker/effects"
	"missile-command/menu"
	"missile-command/play"
)

// Mapmaker describes the map-drawing puzzle.
func Mapmaker() play.Definition {
	return play.Definition{
		Name: "mapmaker",
		Instructions: menu.Instructions{
			Title: "Mapmaker",
			Rules: []string{
				"Draw a map in one year. The deck deals one element at a time: forest, town, water or farm.",
				"Rotate and mirror it as you like, and place it wholly on empty cells. If it fits nowhere, you place one cell.",
				"Each element takes 1 or 2 of a season's 7 hourglasses. What it overruns is taken from the next season.",
				"You get four missions. Spring scores A and B, summer B and C, autumn C and D, and winter D and A.",
				"Each is scored on the whole map as the season ends, so build for the later missions too.",
				"A mountain with all four sides filled earns 1 point, once, as that season ends.",
				"Touching means sharing a side. A mountain is a filled cell and a terrain; an empty cell is neither.",
				"The preview shows whether the element fits, and what it would gain. The game is saved after every move.",
			},
			Controls: []menu.Control{
				{Action: "Move", Mouse: "Move", Keyboard: "Arrows or {wasd}", Gamepad: "Left stick or D-pad"},
				{Action: "Rotate", Mouse: "Wheel, or click Rotate", Keyboard: "{r}, or {q} and {e}", Gamepad: "X, or LB and RB"},
				{Action: "Mirror", Mouse: "{mouse-right}, or click Mirror", Keyboard: "{f}", Gamepad: "Y"},
				{Action: "Place", Mouse: "{mouse-left}", Keyboard: "{space} or Enter", Gamepad: "A"},
			},
		},
		Hint:        "Place each element to suit the two lit missions   ·   Click or {space} places   ·   {r} rotates   ·   {f} mirrors   ·   Esc pauses",
		Briefed:     true,
		Tools:       []play.Tool{{Flag: "score-map", Usage: "print what each Mapmaker mission gives for the map in `FILE`, and exit", Run: scoreMap}},
		SaveVersion: mapmaker.SaveVersion,
		New: func(setup play.Setup) play.Match {
			game, dressing := effects.Dress(setup.Seed, setup.Stage)
			return mapmakerMatch(setup, game, dressing)
		},
		Resume: func(setup play.Setup, state []byte) (play.Match, error) {
			game, dressing, err := effects.DressSaved(state, setup.Stage)
			if err != nil {
				return play.Match{}, err
			}
			return mapmakerMatch(setup, game, dressing), nil
		},
	}
}

func mapmakerMatch(setup play.Setup, game *mapmaker.Game, dressing *effects.Effects) play.Match {
	game.Names = setup.Names
	return play.Match{
		Game:    game,
		Pilot:   autopilot.New(game),
		Effects: dressing,
		Field:   game.Area(),
		Facts: func() string {
			season := strings.ToLower(game.Season().String())
			return fmt.Sprintf("score=%d season=%s time=%d placed=%d", game.Earned().Total(), season, game.Time(), game.Placed())
		},
		Outcome:  func() menu.Outcome { return mapmakerOutcome(game) },
		Still:    game.Still,
		State:    game.Save,
		Revision: game.Placed,
	}
}

// mapmakerOutcome gives a line to each season, and then one to each mission.
func mapmakerOutcome(game *mapmaker.Game) menu.Outcome {
	earned := game.Earned()
	outcome := menu.Outcome{Title: fmt.Sprintf("Total: %d", earned.Total()), Score: earned.Total(), Won: true}
	for index, result := range game.Results() {
		season := mapmaker.Season(index)
		line := fmt.Sprintf("%s: %d   (", season, result.Total())
		for _, mission := range season.Missions() {
			letter, _ := game.MissionTitle(mission)
			line += fmt.Sprintf("%s %d,  ", letter, result.Missions[mission])
		}
		outcome.Lines = append(outcome.Lines, fmt.Sprintf("%smountains %d)", line, result.Mountains))
	}
	for mission, points := range earned.Missions {
		letter, title := game.MissionTitle(mission)
		outcome.Lines = append(outcome.Lines, fmt.Sprintf("Mission %s, %s: %d", letter, title, points))
	}
	return outcome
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
