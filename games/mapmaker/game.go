// Package mapmaker is a map-drawing puzzle: a deck deals shapes of forest,
// town, water and farm, and missions score the map each season.
// Start reading at [Board], then [Missions], then [Game].
package mapmaker

import (
	"iter"
	"math/rand/v2"
	"slices"

	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

// The finished map stays on show this long before the result covers it.
const admireTicks = 3 * scene.TicksPerSecond

// Move is one way to lay the element in hand: where its pivot goes, and how.
type Move struct {
	Cell
	Pose
}

// Game is one year of drawing a map.
type Game struct {
	scene    scene.Scene
	listener Listener
	names    controls.Names // for showing keys
	seed     uint64
	deck     deck
	missions []Mission // A to D

	board   Board
	moves   []Move
	time    int
	results []Points

	hand   *piece // the element to place, or the last one once the year is over
	cursor Cell
	mouse  mathutil.Vector
	worth  Points // of the map as it is
	gain   Points // what placing the element in hand would add to that

	litCard      int  // whose cells are lit on the map, or noCard
	seasonIsNews bool // nothing has been placed since a season ended
	admiredTicks int
}

// NewGame returns a game on the first day of spring. The seed decides the
// missions and the order of the deck. The names and the listener may be nil.
func NewGame(seed uint64, names controls.Names, listener Listener) *Game {
	random := rand.New(rand.NewPCG(seed, 0))
	g := &Game{
		listener: listener,
		names:    names,
		seed:     seed,
		deck:     deck{random: random},
		missions: shuffled(Missions(), random)[:SeasonCount],
		board:    startingBoard(),
		cursor:   Cell{Size / 2, Size / 2},
		litCard:  noCard,
	}
	for cell := range everyCell() {
		if g.board.at(cell) == Mountain {
			g.scene.Add(&peak{cell: cell, board: &g.board})
		}
	}
	for index := range g.missions {
		g.scene.Add(newCard(g, index))
	}
	g.deal()
	return g
}

// deal puts the next element in hand, or one cell of it if it fits nowhere.
func (g *Game) deal() {
	g.hand = &piece{element: g.deck.deal(), board: &g.board}
	g.scene.Add(g.hand)
	if !g.hasMoves() {
		g.hand.shrunk = true
		g.report(Happening{Kind: Shrunk})
	}
	g.preview()
	g.hand.dealtAs = g.hand.move
}

func (g *Game) hasMoves() bool {
	for range g.Moves() {
		return true
	}
	return false
}

// Moves yields every way to place the element in hand, each with the map that
// it would leave.
func (g *Game) Moves() iter.Seq2[Move, Board] {
	return func(yield func(Move, Board) bool) {
		for index := range 2 * quarterTurns {
			pose := Pose{Turns: index % quarterTurns, Mirrored: index >= quarterTurns}
			for cell := range everyCell() {
				move := Move{cell, pose}
				if after, fits := g.try(move); fits && !yield(move, after) {
					return
				}
			}
		}
	}
}

// try returns the map as it would be after move. If the move does not fit, it
// returns the map as it is, and false.
func (g *Game) try(move Move) (Board, bool) {
	after, shape := g.board, g.hand.shapeIn(move.Pose)
	if !after.fits(shape, move.Cell) {
		return after, false
	}
	after.fill(shape, move.Cell, g.hand.terrain)
	return after, true
}

// preview brings the element in hand to the cursor, and works out its gain.
func (g *Game) preview() {
	shape := g.hand.shapeIn(g.hand.move.Pose)
	g.hand.move.Cell = shape.keptOnMap(g.cursor)
	after, _ := g.try(g.hand.move)
	g.worth = g.Worth(g.board)
	g.gain = g.Worth(after).minus(g.worth)
}

// place lays the element in hand down, and reports whether it fitted.
func (g *Game) place(move Move) bool {
	after, fits := g.try(move)
	if !fits {
		return false
	}
	gain := g.Worth(after).minus(g.worth).in(g.Season())
	g.board, g.moves, g.seasonIsNews = after, append(g.moves, move), false
	g.hand.putDown(move)
	g.report(Happening{Kind: Placed, Position: g.hand.Position(), Color: g.hand.terrain.look().light, Points: gain.Total()})
	g.spend(g.hand.time)
	if g.yearIsOver() {
		g.worth, g.gain = g.Worth(g.board), Points{}
	} else {
		g.deal()
	}
	return true
}

// Update advances the animations by one tick. Only the player moves the rules on.
func (g *Game) Update(seconds float64) {
	if g.Over() {
		return
	}
	g.scene.Update(seconds)
	if g.yearIsOver() {
		g.admiredTicks++
	}
}

// Draw draws the map and the panels. Once the game is over it draws only the
// map, which is then behind the result.
func (g *Game) Draw(target scene.RenderTarget) {
	scene.Keep(target, g.drawTable)
	g.scene.Draw(target)
	if g.Over() {
		target.DrawShape(scene.Box.In(mapArea(), art.Deep.Faded(0.4)))
		return
	}
	g.drawSeason(target)
	g.drawHand(target)
	g.drawScores(target)
	g.drawMountainCard(target)
	if g.litCard != noCard {
		g.drawSpotlight(target)
		return
	}
	g.drawStatus(target)
	g.drawGain(target)
}

// drawTable draws the empty map, and the panels that all else is written on.
func (g *Game) drawTable(target scene.RenderTarget) {
	drawGrid(target)
	if g.Over() {
		return
	}
	drawNumbers(target)
	for _, panel := range [...]mathutil.Rect{seasonPanel(), handPanel(), scorePanel(), mountainPanel(), statusPanel()} {
		art.DrawPanel(target, panel)
	}
	for card := range scene.All[*card](&g.scene) {
		card.drawRule(target)
	}
}

// Over reports whether the year has ended and its map has been shown.
func (g *Game) Over() bool { return g.admiredTicks == admireTicks }

// Still reports whether nothing will change until the player acts.
func (g *Game) Still() bool {
	pieces := slices.Collect(scene.All[*piece](&g.scene))
	return !g.yearIsOver() && !slices.ContainsFunc(pieces, func(piece *piece) bool { return piece.wetTicks > 0 })
}

// Hand returns the move that placing would make now, or false if the year is over.
func (g *Game) Hand() (Move, bool) { return g.hand.move, !g.yearIsOver() }

// Placed returns how many elements have been placed.
func (g *Game) Placed() int { return len(g.moves) }

// Time returns the total time of those elements.
func (g *Game) Time() int { return g.time }

// Scene returns the game's one container of objects.
func (g *Game) Scene() *scene.Scene { return &g.scene }
