// Star Catcher is a whole game on the project's public packages.
// docs/owngame.md says how to make it a project of your own.
package main

import (
	"fmt"
	"math/rand/v2"

	"missile-command/app"
	"missile-command/kit/art"
	"missile-command/kit/sound"
	"missile-command/kit/stage"
	"missile-command/mathutil"
	"missile-command/menu"
	"missile-command/objects"
	"missile-command/play"
	"missile-command/scene"
)

const (
	basketLevel, basketReach = 600, 70
	basketHeight             = 42
	ticksPerStar             = 50
	firstSpeed, speedPerStar = 160, 9
	mostMisses               = 3

	starFigure   scene.Figure = "M50 0 L63 35 L100 37 L71 60 L81 96 L50 76 L19 96 L29 60 L0 37 L37 35 Z"
	basketFigure scene.Figure = "M0 0 H100 L85 100 H15 Z"
)

// star is a scene.SceneObject. Flight gives it Update and Alive.
type star struct{ objects.Flight }

func (s *star) Draw(target scene.RenderTarget) {
	target.DrawShape(starFigure.At(s.SeenAt(target), 18, art.Warm))
}

// game is a play.Game. It uses only its own random numbers and counts ticks,
// so it can be replayed and rewound.
type game struct {
	scene                 scene.Scene
	stage                 *stage.Stage
	random                *rand.Rand
	basket                mathutil.Vector
	ticks, caught, missed int
}

func (g *game) HandleEvent(event scene.Event) {
	if event.Kind == scene.MouseMoved {
		g.basket.X = event.Position.X
	}
}

func (g *game) Update(seconds float64) {
	if g.Over() {
		return
	}
	g.ticks++
	if g.ticks%ticksPerStar == 0 {
		from := mathutil.Vector{X: g.random.Float64() * scene.Width}
		to := mathutil.Vector{X: g.random.Float64() * scene.Width, Y: basketLevel}
		g.scene.Add(&star{objects.NewFlight(from, to, firstSpeed+speedPerStar*float64(g.caught))})
	}
	g.scene.Update(seconds)
	for star := range scene.All[*star](&g.scene) {
		if star.Arrived() {
			g.land(star)
		}
	}
}

func (g *game) land(star *star) {
	star.Destroy()
	if mathutil.Distance(star.Position(), g.basket) <= basketReach {
		g.caught++
		g.stage.PlayAt(sound.Chime, star.Position())
		g.stage.Sparks(star.Position(), 30, 250, art.Warm)
	} else {
		g.missed++
		g.stage.PlayAt(sound.Thud, star.Position())
		g.stage.Mark("A star was missed", art.Danger)
	}
}

func (g *game) Draw(target scene.RenderTarget) {
	g.scene.Draw(target)
	basket := mathutil.Rect{X: g.basket.X - basketReach, Y: basketLevel, Width: 2 * basketReach, Height: basketHeight}
	target.DrawShape(basketFigure.In(basket, art.Accent))
	target.DrawText(art.Caption(fmt.Sprintf("CAUGHT %d   ·   MISSED %d OF %d", g.caught, g.missed, mostMisses), scene.Width/2, 660))
}

func (g *game) Over() bool          { return g.missed >= mostMisses }
func (g *game) Scene() *scene.Scene { return &g.scene }

func newMatch(setup play.Setup) play.Match {
	g := &game{stage: setup.Stage, random: rand.New(rand.NewPCG(setup.Seed, 0)), basket: mathutil.Vector{X: scene.Width / 2, Y: basketLevel}}
	return play.Match{Game: g, Outcome: func() menu.Outcome { return menu.Outcome{Title: "Game Over", Score: g.caught} }}
}

func main() {
	app.Main(app.Program{Name: "star-catcher", Version: "0.1", Title: "Star Catcher", Games: []play.Definition{{
		Name: "star-catcher", New: newMatch, ScoreFile: "star-catcher-scores.txt", PointerReach: scene.Canvas(),
		Instructions: menu.Instructions{Title: "Star Catcher", Rules: []string{"Catch the stars in the basket. Move it with the mouse or the arrows."}},
	}}}, nil) // nil: the same loop as in the course's main.go
}
