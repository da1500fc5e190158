package observe

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/recording/recordingtest"
	"missile-command/mathutil"
)

type canvas = recordingtest.Canvas

func TestTheStoredGameIsObservedAsItsCodeSays(t *testing.T) {
	game := Observe(recordingtest.Buttons(t))
	idle, list := game.Idle[0], game.Series
	for what, test := range map[string]struct{ got, want any }{
		"towers":            {len(game.Firing.Towers), 3},
		"cooldown":          {math.Abs(game.Firing.Cooldown-0.75) < 0.06, true},
		"order on the left": {game.Firing.Volleys[0].Order(), []int{0, 1, 2}},
		"and on the right":  {game.Firing.Volleys[1].Order(), []int{2, 1, 0}},
		"lives":             {idle.Lives.Text.String, "Lives: 3"},
		"landings":          {len(idle.Landings), 3},
		"the end":           {idle.End.GameOver.Words, "game over"},
		"rounds":            {game.Hunts[0].Counts(), []int{3, 4, 5, 6}},
		"the banner":        {game.Hunts[0].Rounds[0].Banner.Words != "", true},
		"games in a row":    {len(game.Menu.Games), 3},
		"exit":              {game.Menu.OffersExit, true},
		"the file":          {list.Games[6].File, list.Best(6, 5)},
		"pairs":             {len(game.Blasts.Doubles()) > 0 && len(game.Blasts.Halves()) == 0, true},
	} {
		if fmt.Sprint(test.got) != fmt.Sprint(test.want) {
			t.Errorf("%s: got %v, not %v", what, test.got, test.want)
		}
	}
}

// threeLandings lets a meteorite land at 4, 6 and 8 seconds, and draws the lives that are left.
func threeLandings(draw func(c *canvas, lives int)) IdleGame {
	return idleGame(recordingtest.Record(9, func(c *canvas) {
		if c.Time >= 8 {
			c.Write("Game Over", 300, 300)
			return
		}
		for index := range 5 {
			c.Falls(index, float64(2*index), float64(2*index+4))
		}
		c.Write(fmt.Sprint("Left: ", 5-max(int(c.Time/2)-1, 0)), 600, 10)
		draw(c, 3-max(int(c.Time/2)-1, 0))
	}), recording.Guide{})
}

func icons(colorOf func(index, lives int) (fill color.NRGBA)) func(*canvas, int) {
	return func(c *canvas, lives int) {
		for index := range 3 {
			c.Box(mathutil.Rect{X: float64(30 * index), Width: 20, Height: 20}, colorOf(index, lives))
		}
	}
}

func TestLivesAreWhateverGoesDownAtALanding(t *testing.T) {
	white, red, grey := recordingtest.White(), color.NRGBA{R: 255, A: 255}, color.NRGBA{90, 90, 90, 255}
	for name, draw := range map[string]func(*canvas, int){
		"a bare number": func(c *canvas, lives int) { c.Write(fmt.Sprint(lives), 10, 10) },
		"in Finnish":    func(c *canvas, lives int) { c.Write(fmt.Sprint("Pisteet 0   Elämät ", lives, "/3"), 10, 10) },
		"two texts":     func(c *canvas, lives int) { c.Write("HP", 10, 10); c.Write(fmt.Sprint(lives), 60, 10) },
		"stars":         func(c *canvas, lives int) { c.Write(strings.Repeat("* ", lives), 10, 10) },
		"Roman":         func(c *canvas, lives int) { c.Write("LIVES "+strings.Repeat("I", lives), 10, 10) },
		"in per cent":   func(c *canvas, lives int) { c.Write(fmt.Sprint("Shield ", 100*lives/3, "%"), 10, 10) },
		"a bar": func(c *canvas, lives int) {
			c.Box(mathutil.Rect{Width: float64(50 * lives), Height: 20}, white)
		},
		"icons": icons(func(index, lives int) color.NRGBA {
			if index >= lives {
				return color.NRGBA{}
			}
			return white
		}),
		"icons that go grey, and the last red": icons(func(index, lives int) color.NRGBA {
			switch {
			case index >= lives:
				return grey
			case lives == 1:
				return red
			}
			return white
		}),
	} {
		game := threeLandings(draw)
		costsOne := Share(game.Landings, func(landing Landing) bool { return landing.Cost == 1 || landing.IsLast }) == 1
		if game.Lives == nil || game.Lives.Start != 3 || len(game.Landings) != 3 || !costsOne || !game.EndsAtNoLives() {
			t.Errorf("%s gives %+v, with %+v", name, game.Lives, game.Landings)
		}
	}
	if game := threeLandings(func(*canvas, int) {}); game.Lives != nil || !game.HidesLives {
		t.Errorf("no lives give %+v", game)
	}
}

// rounds draws rounds of 3, 4 and 5 meteorites, a second apart, that are each shot down after 2.5 s.
func rounds(mark func(c *canvas, round int, since float64)) Hunt {
	seen := recordingtest.Record(28, func(c *canvas) {
		start := 0.0
		for round := 1; round <= 4; round++ {
			length := float64(round+1) + 2.5 + 1.5
			for index := range round + 2 {
				c.Falls(10*round+index, start+1.5+float64(index), start+4+float64(index))
			}
			if start <= c.Time && c.Time < start+length {
				mark(c, round, c.Time-start)
			}
			start += length
		}
	})
	return huntsIn([]*recording.Recording{seen}, 560)[0]
}

func TestARoundIsABurstOfMeteoritesWhateverMarksIt(t *testing.T) {
	banner := func(text func(round int) string) func(*canvas, int, float64) {
		return func(c *canvas, round int, since float64) {
			if since < 1 {
				c.Write(text(round), 300, 200)
			}
		}
	}
	stage := func(round int) string { return fmt.Sprint("Stage ", round, " - Begin!") }
	for name, test := range map[string]struct {
		mark   func(*canvas, int, float64)
		banner string
	}{
		"a counter":      {func(c *canvas, round int, _ float64) { c.Write(fmt.Sprint("Anfall ", round), 10, 10) }, ""},
		"a banner":       {banner(stage), "Stage 2 - Begin!"},
		"with no number": {banner(func(int) string { return "Här kommer de!" }), "Här kommer de!"},
		"nothing":        {func(*canvas, int, float64) {}, ""},
		"beside a timer": {func(c *canvas, _ int, _ float64) { c.Write(fmt.Sprint(int(c.Time)), 10, 10) }, ""},
	} {
		hunt := rounds(test.mark)
		if !slices.Equal(hunt.Counts(), []int{3, 4, 5}) || hunt.Rounds[0].Banner.String != test.banner {
			t.Errorf("%s gives %+v", name, hunt.Rounds)
		}
	}
}

func TestScoresAreFoundInAFileOfAnyLayout(t *testing.T) {
	played := []int{4, 11, 3}
	for name, line := range map[string]func(rank, score int) string{
		"plain":    func(_, score int) string { return fmt.Sprintln(score) },
		"ranked":   func(rank, score int) string { return fmt.Sprintf("%d. Ida %d\r\n", rank, score) },
		"dated":    func(_, score int) string { return fmt.Sprintf("2025-03-04;%d;round 2\n", score) },
		"one line": func(_, score int) string { return fmt.Sprint(score, ",") },
		"twice":    func(_, score int) string { return fmt.Sprintln(score, "points", score, "kills") },
		"as JSON":  func(_, score int) string { return fmt.Sprintf(`{"level":1,"score":%d},`, score) },
		"as struct": func(_, score int) string {
			return "Ida\x00\x00\x00\x00\x00" + string([]byte{byte(score), 0, 0, 0})
		},
	} {
		var files [][]byte
		for game := range played {
			var file []byte
			for index, score := range Highest(played[:game+1], 5) {
				file = append(file, line(index+1, score)...)
			}
			files = append(files, file)
		}
		if columns, before, _ := scoreColumn(files, played); fmt.Sprint(columns, before) != "[[4] [11 4] [11 4 3]] []" {
			t.Errorf("%s gives %v, with %v of its own", name, columns, before)
		}
	}
}

func TestAMisreadScoreGivesNoColumnThatSkipsRecords(t *testing.T) {
	files := [][]byte{[]byte("75,1\n"), []byte("75,1\n50,1\n")}
	if columns, _, found := scoreColumn(files, []int{75, 75}); found {
		t.Errorf("the scores are taken to be %v", columns)
	}
}

func FuzzScoreColumn(f *testing.F) {
	f.Add([]byte("4\n"), []byte("1. 11\n2. 4\n"))
	f.Fuzz(func(t *testing.T, first, second []byte) {
		if columns, _, found := scoreColumn([][]byte{first, second}, []int{4, 11}); found && len(columns) != 2 {
			t.Errorf("%v", columns)
		}
	})
}
