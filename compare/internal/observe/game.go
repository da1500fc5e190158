// Package observe turns recorded frames into what a person who watched the game would say. Observations
// are plain data, worked out once and with no criterion in mind. Motion and change come before words:
// a word on the screen only breaks a tie. Places are in pixels, and times in seconds.
package observe

import (
	"slices"

	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/slice"
)

// Game is all that was observed of one game.
type Game struct {
	Entered bool  // a game was started
	Opening *Film // of the program's first seconds
	Runs    []Run

	Firing  Firing
	Falls   []Fall // the meteorites of all games
	Blasts  Blasts
	Looks   Looks
	Idle    []IdleGame
	Late    []Landing // after meteorites had been shot down, where the lives could be followed
	Menu    Menu
	Hunts   []Hunt
	Score   Score
	Series  ScoreList // one game in each run of the program
	Session ScoreList // several games in one run
	Habits  Habits

	LostByKills []LostByKills
}

// Run is one start of the program.
type Run struct {
	machine.Ending
	During    string // the experiment
	HadShots  bool
	IsAltered bool // its score file was emptied, or a meteorite moved
	Film      *Film
}

// HasCrashed reports whether it crashed, even if it went on afterwards.
func (r Run) HasCrashed() bool { return r.Crashes != nil }

// Observe works out what the trials show.
func Observe(trials *recording.Trials) *Game {
	game := &Game{Entered: trials.Entered, Runs: runs(trials)}
	if trials.Opening != nil {
		game.Opening = filmOf(trials.Opening, trials.Opening.First().Time+1)
	}
	if !trials.Entered {
		return game
	}
	ground := Ground(trials.Idle)
	firstRepeat := trials.Repeats[:min(len(trials.Repeats), 1)]
	hunts := slices.Concat(trials.Hunts, recordingsOf(trials.Scores), recordingsOf(firstRepeat))
	game.Firing = Fire(trials)
	game.Falls = falls(slices.Concat(trials.Idle, trials.Hunts, trials.Shots))
	game.Blasts = BlastsIn(slices.Concat(trials.Pairs, hunts), ground)
	game.Looks = looks(trials.Shots, game.Firing.Towers)
	for _, idle := range trials.Idle {
		game.Idle = append(game.Idle, idleGame(idle, trials.Guide))
	}
	for _, late := range trials.Late {
		game.Late = append(game.Late, lateLandings(late, trials.Guide)...)
	}
	game.Menu = menu(trials, game.Idle, ground)
	game.Hunts = huntsIn(hunts, ground)
	game.LostByKills = lostByKills(slices.Concat(trials.Pairs, hunts), game.Idle, ground)
	game.Score = score(trials.Hunts, ground)
	game.Series = scoreList(trials.Scores, trials, ground)
	game.Session = scoreList(trials.Repeats, trials, ground)
	game.Habits = habits(trials)
	return game
}

func runs(trials *recording.Trials) (all []Run) {
	for _, ending := range trials.Endings {
		moment := ending.Last.Last().Time
		if len(ending.Crashes) > 0 {
			moment = min(moment, ending.Crashes[0].Time)
		}
		hadShots := len(ending.Last.Tracks(recording.Missile)) > 0
		all = append(all, Run{ending.Ending, ending.During, hadShots, ending.IsAltered, filmOf(ending.Last, moment)})
	}
	return all
}

func recordingsOf(games []recording.Game) (all []*recording.Recording) {
	for _, game := range games {
		all = append(all, game.Recording)
	}
	return all
}

// Share returns the part of the items that fit, from 0 to 1.
func Share[T any](items []T, fits func(T) bool) float64 {
	return float64(len(slice.Filter(items, fits))) / float64(max(len(items), 1))
}
