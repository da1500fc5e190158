package recording_test

import (
	"fmt"
	"image/color"
	"testing"

	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/recording/recordingtest"
	"missile-command/mathutil"
)

type canvas = recordingtest.Canvas

// rising returns where a missile is that leaves (400, 550) at 1 s, and arrives at (400, 150) at 2 s.
func rising(c *canvas) (at mathutil.Vector, flies bool) {
	return mathutil.Vector{X: 400, Y: 550 - 400*min(max(c.Time-1, 0), 1)}, 1 <= c.Time && c.Time <= 2
}

func TestAMissileIsFollowedHoweverItIsDrawn(t *testing.T) {
	tower := mathutil.Vector{X: 400, Y: 550}
	for name, draw := range map[string]func(c *canvas, at mathutil.Vector, flies bool){
		"as a body": func(c *canvas, at mathutil.Vector, flies bool) {
			if flies {
				c.Body("Missile", 1, at.X, at.Y, 8)
			}
		},
		"as a line only": func(c *canvas, at mathutil.Vector, flies bool) {
			if flies {
				c.Line("Missile", 1, tower, at)
			}
		},
		"with a trail and a larger marker": func(c *canvas, at mathutil.Vector, flies bool) {
			if flies {
				c.Body("Missile", 1, 400, 150, 20)
				c.Line("Missile", 1, tower, at)
				c.Body("Missile", 1, at.X, at.Y, 8)
			}
		},
		"from a pool that waits outside the window": func(c *canvas, at mathutil.Vector, flies bool) {
			c.Body("Missile", 2, -500, -500, 8)
			if !flies {
				at = mathutil.Vector{X: -500, Y: -500}
			}
			c.Body("Missile", 1, at.X, at.Y, 8)
		},
		"growing into its own blast": func(c *canvas, at mathutil.Vector, _ bool) {
			if c.Time >= 1 {
				c.Body("Missile", 1, at.X, at.Y, 8+200*max(c.Time-2, 0))
			}
		},
	} {
		tracks := recordingtest.Record(3, func(c *canvas) {
			at, flies := rising(c)
			draw(c, at, flies)
		}).Tracks(recording.Missile)
		if len(tracks) != 1 {
			t.Fatalf("%s gives %d tracks", name, len(tracks))
		}
		const oneFrame = 14 // pixels
		first, last := tracks[0].First(), tracks[0].Last()
		if last.At.Y < 150 || last.At.Y > 150+oneFrame || first.At.Y < tower.Y-oneFrame || tracks[0].LastSeen > 2.1 {
			t.Errorf("%s flies from %v to %v", name, first, last)
		}
	}
}

func TestMeteoritesKeepTheirTracksWhenAVectorShiftsOrTheGameStandsStill(t *testing.T) {
	seen := recordingtest.Record(4, func(c *canvas) {
		fallen := 100 * (min(c.Time, 1) + max(c.Time-2, 0))
		for index, x := range []float64{100, 300, 500} {
			if c.Time < 3 {
				c.Body("Meteorite", index, x, fallen, 20)
			} else if index > 0 {
				c.Body("Meteorite", index-1, x, fallen, 20)
			}
		}
	})
	var ends []string
	for _, track := range seen.Tracks(recording.Meteorite) {
		ends = append(ends, fmt.Sprintf("%.0f", track.Last().At))
	}
	if got := fmt.Sprint(ends); got != "[{100 197} {300 300} {500 300}]" {
		t.Errorf("they end at %s", got)
	}
}

func TestOnlyTextThatCanBeSeenIsRead(t *testing.T) {
	screen := recordingtest.Record(0.1, func(c *canvas) {
		c.Write("Painted over", 10, 10)
		c.Box(mathutil.Rect{Width: 400, Height: 100}, color.NRGBA{A: 255})
		c.Write("Outside", 900, 10)
		c.Write("Shadow", 12, 202)
		c.Write("Shadow", 10, 200)
		c.Write("GAME\n\nOVER 12", 10, 300)
	}).Last()
	var texts []string
	for _, text := range screen.Texts {
		texts = append(texts, text.String)
	}
	if _, isOver := screen.GameOver(); fmt.Sprintf("%q", texts) != `["Shadow" "GAME" "OVER 12"]` || !isOver {
		t.Errorf("%q, over: %t", texts, isOver)
	}
}

func TestNoWordOfAMenuEndsAGame(t *testing.T) {
	seen := recordingtest.Record(3, func(c *canvas) {
		c.Falls(1, 0, 3)
		c.Write("P: pause/play   Round 2 start!   Exit", 10, 10)
		if c.Time > 2.5 {
			c.Write("G A M E   O V E R", 300, 300)
		}
	})
	if seen.End < 2.5 || seen.End > 2.6 {
		t.Errorf("it ended at %g", seen.End)
	}
}
