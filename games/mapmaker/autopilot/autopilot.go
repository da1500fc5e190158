// Package autopilot plays Mapmaker as a person does at the keyboard: it picks a
// place, then mirrors, turns and moves the element there, a key at a time.
package autopilot

import (
	"math"

	"missile-command/games/mapmaker"
	"missile-command/scene"
)

const (
	thinkingTicks = 40
	keyTicks      = 7
)

// Pilot plays one game. It looks one move ahead, and never at the deck.
type Pilot struct {
	game      *mapmaker.Game
	plan      mapmaker.Move
	planned   bool
	waitTicks int
}

// New returns a pilot for game.
func New(game *mapmaker.Game) *Pilot {
	return &Pilot{game: game, waitTicks: thinkingTicks}
}

// Next returns the pilot's input for this tick, if it has any.
func (p *Pilot) Next() (scene.Event, bool) {
	hand, playing := p.game.Hand()
	p.waitTicks--
	if p.waitTicks > 0 || !playing {
		return scene.Event{}, false
	}
	if !p.planned {
		p.plan, p.planned = p.bestMove(), true
	}
	p.waitTicks = keyTicks
	if hand == p.plan {
		p.planned, p.waitTicks = false, thinkingTicks
	}
	return scene.Event{Kind: scene.KeyPressed, Key: keyTowards(p.plan, hand)}, true
}

// keyTowards returns the key that brings hand nearer to plan, or places it there.
func keyTowards(plan, hand mapmaker.Move) scene.Key {
	switch {
	case hand.Mirrored != plan.Mirrored:
		return "f"
	case hand.Turns != plan.Turns:
		return "r"
	case hand.Row < plan.Row:
		return scene.KeyDown
	case hand.Row > plan.Row:
		return scene.KeyUp
	case hand.Column < plan.Column:
		return scene.KeyRight
	case hand.Column > plan.Column:
		return scene.KeyLeft
	default:
		return scene.KeySpace
	}
}

func (p *Pilot) bestMove() mapmaker.Move {
	var best mapmaker.Move
	highest := math.MinInt
	for move, board := range p.game.Moves() {
		if value := p.value(board); value > highest {
			best, highest = move, value
		}
	}
	return best
}

// value is what the seasons still to come would pay for board. Between equals
// it prefers lines that are nearly full, which several missions need.
func (p *Pilot) value(board mapmaker.Board) int {
	const crowdingPerPoint = 40
	worth := p.game.Worth(board)
	points := worth.Mountains
	for season := p.game.Season(); season < mapmaker.SeasonCount; season++ {
		for _, mission := range season.Missions() {
			points += worth.Missions[mission]
		}
	}
	return crowdingPerPoint*points + crowding(board) + crowding(board.Columns())
}

// crowding grows fastest when the fullest rows get fuller.
func crowding(board mapmaker.Board) int {
	sum := 0
	for _, row := range board {
		filled := 0
		for _, terrain := range row {
			if terrain != mapmaker.Empty {
				filled++
			}
		}
		sum += filled * filled
	}
	return sum
}
