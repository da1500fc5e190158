package mapmaker

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"missile-command/kit/controls"
)

// SaveVersion is the version of what [Game.Save] writes.
const SaveVersion = 1

// saved is a game as its history. Playing the moves again from the seed brings
// back the deck, the time and the points, and can only reach a lawful game.
type saved struct {
	Seed  uint64      `json:"seed"`
	Moves []savedMove `json:"moves"`
	Hand  savedMove   `json:"hand"`

	// These follow from the rest. They show up damage that leaves every move lawful.
	Missions []string `json:"missions"`
	Map      []string `json:"map"`
}

// savedMove is a [Move] with its cell counted from 1, as on the screen.
type savedMove struct {
	Row      int  `json:"row"`
	Column   int  `json:"column"`
	Turns    int  `json:"turns"`
	Mirrored bool `json:"mirrored"`
}

func saveMove(move Move) savedMove {
	return savedMove{Row: move.Row + 1, Column: move.Column + 1, Turns: move.Turns, Mirrored: move.Mirrored}
}

func (s savedMove) move() (Move, error) {
	move := Move{Cell{s.Row - 1, s.Column - 1}, Pose{s.Turns, s.Mirrored}}
	switch {
	case !move.onMap():
		return move, fmt.Errorf("row %d, column %d is not on the map", s.Row, s.Column)
	case s.Turns < 0 || s.Turns >= quarterTurns:
		return move, fmt.Errorf("it has %d turns, not from 0 to %d", s.Turns, quarterTurns-1)
	}
	return move, nil
}

// Save returns the game as JSON for [Resume].
func (g *Game) Save() ([]byte, error) {
	state := saved{Seed: g.seed, Hand: saveMove(g.hand.move), Missions: g.missionNames(), Map: g.board.letters()}
	for _, move := range g.moves {
		state.Moves = append(state.Moves, saveMove(move))
	}
	return json.Marshal(state)
}

// Resume returns the game that was saved, or says why no game can have written
// data. The listener hears only what happens from then on.
func Resume(data []byte, names controls.Names, listener Listener) (*Game, error) {
	var state saved
	if err := json.Unmarshal(data, &state); err != nil {
		return nil, err
	}
	g := NewGame(state.Seed, names, nil)
	if !slices.Equal(g.missionNames(), state.Missions) {
		return nil, errors.New("its missions are not those of its seed")
	}
	for index, move := range state.Moves {
		if err := g.repeat(move); err != nil {
			return nil, fmt.Errorf("move %d: %w", index+1, err)
		}
	}
	if !slices.Equal(g.board.letters(), state.Map) {
		return nil, errors.New("its map is not the one that its moves draw")
	}
	hand, err := state.Hand.move()
	if err != nil {
		return nil, fmt.Errorf("the element in hand: %w", err)
	}
	if !g.yearIsOver() {
		g.cursor = hand.Cell
		g.pose(hand.Pose)
	}
	g.listener = listener
	return g, nil
}

// repeat makes a saved move again.
func (g *Game) repeat(saved savedMove) error {
	move, err := saved.move()
	piece := g.hand
	switch {
	case err != nil:
		return err
	case g.yearIsOver():
		return errors.New("it comes after the end of winter")
	case !g.place(move):
		return fmt.Errorf("the element does not fit at row %d, column %d", saved.Row, saved.Column)
	}
	piece.wetTicks = 0
	return nil
}

func (g *Game) missionNames() []string {
	var names []string
	for _, mission := range g.missions {
		names = append(names, mission.Name)
	}
	return names
}
