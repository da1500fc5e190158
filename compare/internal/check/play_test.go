package check

import (
	"slices"
	"strings"
	"testing"

	"missile-command/compare/cpp/cpptest"
	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/recording/recordingtest"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/roles"
)

// fullCode has a trace of every extra, so that only play decides.
func fullCode(t *testing.T) reading.Code {
	program := cpptest.Program(t, `class Tower { void fire(); };
		int main() { std::ofstream file("scores.txt"); int round = 1, score = 0; showMenu(); }`)
	classes, _ := roles.Find(program, nil)
	return reading.Code{Program: program, Roles: classes}
}

func each[T any](items []T, change func(*T)) {
	for index := range items {
		change(&items[index])
	}
}

func eachRound(game *observe.Game, change func(*observe.Round)) {
	each(game.Hunts, func(hunt *observe.Hunt) { each(hunt.Rounds, change) })
}

// fault is one observation of a correct game that has been changed.
type fault struct {
	id, says string
	change   func(*observe.Game)
}

func faultsOfTheBaseGame() []fault {
	line := machine.Line{File: "game.cpp", Line: 2}
	shots := func(change func(*observe.Shot)) func(*observe.Game) {
		return func(g *observe.Game) { each(g.Firing.Single, change) }
	}
	idle := func(change func(*observe.IdleGame)) func(*observe.Game) {
		return func(g *observe.Game) { each(g.Idle, change) }
	}
	return []fault{
		{"C1", "game.cpp:2", func(g *observe.Game) {
			g.Runs[0].Leaks = []machine.Leak{{Blocks: 1, Bytes: 8, Line: line}}
		}},
		{"C2", "used a null", func(g *observe.Game) {
			g.Runs[1].Crashes = []machine.Fault{{What: "used a null", Line: line}}
		}},
		{"E1", "2 towers", func(g *observe.Game) { g.Firing.Towers = g.Firing.Towers[:2] }},
		{"E2", "in a row", func(g *observe.Game) {
			each(g.Firing.Volleys[1].Clicks, func(click *observe.Click) { click.Towers = []int{2} })
		}},
		{"E2", "after the last", func(g *observe.Game) { g.Firing.Volleys[0].Late = 1 }},
		{"E5", "sent a missile to", shots(func(shot *observe.Shot) { shot.Misses = 200 })},
		{"E6", "curve", shots(func(shot *observe.Shot) { shot.Bend = 80 })},
		{"E6", "far past", shots(func(shot *observe.Shot) { shot.Beyond = 300 })},
		{"E6", "stayed", shots(func(shot *observe.Shot) { shot.Lingered = 3 })},
		{"E7", "only one", func(g *observe.Game) {
			each(g.Blasts.All, func(blast *observe.Blast) {
				blast.Destroyed, blast.Spared, blast.Nearest = []float64{3}, []float64{5}, 5
			})
		}},
		{"E7", "flew on", func(g *observe.Game) {
			each(g.Blasts.All, func(blast *observe.Blast) { blast.Destroyed, blast.Nearest = nil, 2 })
		}},
		{"E7", "pixels away", func(g *observe.Game) { g.Blasts.Reach = 500 }},
		{"E9", "same angle", func(g *observe.Game) { each(g.Falls, func(fall *observe.Fall) { fall.Angle = 0 }) }},
		{"E9", "curve", func(g *observe.Game) { each(g.Falls, func(fall *observe.Fall) { fall.Bend = 40 }) }},
		{"E10", "cost 2", idle(func(game *observe.IdleGame) { game.Landings[0].Cost = 2 })},
		{"E10", "shot down, 2 of 2", func(g *observe.Game) { g.Late = []observe.Landing{{}, {}} }},
		{"E10", "cost lives too", func(g *observe.Game) { g.LostByKills = make([]observe.LostByKills, 2) }},
		{"E10", "still drawn", idle(func(game *observe.IdleGame) { game.Landings[0].Lingered = true })},
		{"E11", "same colour", func(g *observe.Game) { g.Looks.Missile = g.Looks.Meteorite }},
		{"E13", "with 5 lives", idle(func(game *observe.IdleGame) { game.Lives.Start = 5 })},
		{"E13", "went on", idle(func(game *observe.IdleGame) { game.Lives.Last, game.Lives.Overtime = 0, 4 })},
		{"E13", "No lives", idle(func(game *observe.IdleGame) { game.Lives, game.HidesLives = nil, true })},
		{"E14", "half a second", idle(func(game *observe.IdleGame) { game.End.Seconds = 0 })},
		{"E14", "not \"Game Over\"", idle(func(game *observe.IdleGame) { game.End = &observe.End{Other: "Oops"} })},
	}
}

func faultsOfTheExtras() []fault {
	files := func(change func(*observe.ScoredGame)) func(*observe.Game) {
		return func(g *observe.Game) { each(g.Series.Games, change) }
	}
	return []fault{
		{"M1", "ended the program", func(g *observe.Game) { g.Menu.Games[0].After = recording.ProgramEnds }},
		{"M1", "Not attempted", func(g *observe.Game) { g.Menu.Exists = false }},
		{"M2", "over at once", func(g *observe.Game) { g.Menu.Games[1].Landings, g.Menu.Games[1].Kills = 0, 0 }},
		{"M2", "main > menu > play", func(g *observe.Game) {
			for index := range g.Menu.Games {
				g.Menu.Games[index].Stack = []string{"main", "menu", "play"}[:index+1]
			}
		}},
		{"M3", "No click", func(g *observe.Game) { g.Menu.Exit, g.Menu.OffersExit = "", false }},
		{"T1", "one tower", func(g *observe.Game) { g.Firing.Towers = g.Firing.Towers[:1] }},
		{"T2", "middle tower was the nearest", func(g *observe.Game) {
			g.Firing.Volleys[1].Clicks[1].Towers = []int{0}
		}},
		{"T2", "no tower fired", func(g *observe.Game) { g.Firing.Volleys[0].Clicks[1].Towers = nil }},
		{"R1", "in another", func(g *observe.Game) { g.Hunts[2].Rounds[0].Meteorites++ }},
		{"R1", "Not attempted", func(g *observe.Game) { g.Hunts = []observe.Hunt{{Meteorites: 40}} }},
		{"R2", "still in the sky", func(g *observe.Game) { g.Hunts[1].Rounds[0].Survivors = 1 }},
		{"R2", "stayed empty", func(g *observe.Game) { g.Hunts[1].Stall = g.Opening }},
		{"R2", "in two games", func(g *observe.Game) { eachRound(g, func(round *observe.Round) { round.Next = 20 }) }},
		{"R3", "counter", func(g *observe.Game) {
			notice := observe.Notice{Counter: recording.Text{String: "2"}}
			eachRound(g, func(round *observe.Round) { round.Notice = notice })
		}},
		{"R4", "4, 4", func(g *observe.Game) { eachRound(g, func(round *observe.Round) { round.Meteorites = 4 }) }},
		{"H1", "still said", func(g *observe.Game) { g.Score.Rose = false }},
		{"H1", "hidden", func(g *observe.Game) { g.Score.Shown = 0.2 }},
		{"H2", "not in order", files(func(game *observe.ScoredGame) {
			game.File = append(game.File[1:], game.File[0])
		})},
		{"H2", "more than five", func(g *observe.Game) { g.Series.Games[6].File = g.Series.Best(6, 7) }},
		{"H2", "no file", func(g *observe.Game) { g.Series.File, g.Series.HasFiles = "", false }},
		{"H3", "should then have", func(g *observe.Game) { g.Series.Games[5].File = g.Series.Games[4].File }},
		{"H4", "none of the earlier", files(func(game *observe.ScoredGame) {
			game.Screens, game.OnMenu = [][]int{{game.Score}}, nil
		})},
		{"H4", "not that score", files(func(game *observe.ScoredGame) { game.Screens = [][]int{game.File} })},
		{"H4", "as it was before", func(g *observe.Game) {
			for index, before := range g.Series.Games[:6] {
				next := &g.Series.Games[index+1]
				next.Screens = [][]int{append(slices.Clone(before.File), next.Score)}
			}
		}},
	}
}

func TestTheStoredGameMeetsAllThatIsPlayed(t *testing.T) {
	judgements := Judge(fullCode(t), observe.Observe(recordingtest.Buttons(t)))
	for _, check := range All() {
		got := judgements[check.ID]
		isComplete := got.Film != nil && got.Expected != "" && got.Evidence != nil
		if check.Play != nil && (got.Verdict != result.Met || !isComplete) {
			t.Errorf("%s: %+v", check.ID, got)
		}
	}
}

func TestEachFaultFailsItsCriterion(t *testing.T) {
	trials, code := recordingtest.Buttons(t), fullCode(t)
	faults := slices.Concat(faultsOfTheBaseGame(), faultsOfTheExtras())
	for _, check := range All() {
		if check.Play != nil && !slices.ContainsFunc(faults, func(next fault) bool { return next.id == check.ID }) {
			t.Errorf("%s has no fault here", check.ID)
		}
	}
	for _, next := range faults {
		t.Run(next.id+" "+next.says, func(t *testing.T) {
			t.Parallel()
			game := observe.Observe(trials)
			next.change(game)
			got := Judge(code, game)[next.id]
			if got.Verdict != result.NotMet || !strings.Contains(got.Seen, next.says) || got.Hint == "" {
				t.Errorf("%s: %s", got.Verdict, got.Seen)
			}
		})
	}
}

func TestACrashIsSaidInPlaceOfWhatItKeptFromBeingSeen(t *testing.T) {
	crash := machine.Fault{What: "used a null pointer", Line: machine.Line{File: "game.cpp", Line: 2}}
	run := observe.Run{During: "single shots", Ending: machine.Ending{Crashes: []machine.Fault{crash}}}
	got := Judge(fullCode(t), &observe.Game{Entered: true, Runs: []observe.Run{run}})["E6"]
	if got.Verdict != result.NotChecked || !strings.HasSuffix(got.Seen, "used a null pointer, at game.cpp:2.") {
		t.Errorf("%+v", got)
	}
}
