package observe

import (
	"slices"

	"missile-command/compare/internal/recording"
)

// Menu is the screens before and between games.
type Menu struct {
	Exists bool   // a screen waits for input before the first game
	WayIn  string // what starts a game
	Games  []Replay
	Others []recording.Outcome // where choices at the end of the first game have led

	Exit       string // what ends the program from the menu, or ""
	OffersExit bool   // the menu shows that choice
	TriedAll   bool
	ExitFilm   *Film
}

// Replay is one of several games in one run of the program.
type Replay struct {
	Refused    bool // the menu did not start it
	Lasted     float64
	Meteorites int
	Landings   int
	Kills      int
	HasEnded   bool
	Stack      []string // the student's functions that were running
	Lives      string   // its text at the start, if that differs from the first game's
	Carried    string   // and any other such text, but for a best score
	Leftovers  bool     // it began with a projectile in the sky
	After      recording.Outcome
	By         string // what led there
	StartFilm  *Film
	AfterFilm  *Film
}

func menu(trials *recording.Trials, idle []IdleGame, ground float64) Menu {
	found := Menu{
		Exists: len(trials.Guide.Menus) > 0, WayIn: trials.WayIn,
		Exit: trials.Exit.By, OffersExit: trials.Exit.IsOffered, TriedAll: trials.Exit.TriedAll,
	}
	if seen := trials.Exit.Recording; seen != nil {
		found.ExitFilm = filmOf(seen, seen.Last().Time)
	}
	var lives recording.Text
	if len(idle) > 0 && idle[0].Lives != nil {
		lives = idle[0].Lives.Text
	}
	for _, game := range trials.Repeats {
		found.Games = append(found.Games, replayOf(game, trials.Repeats[0].Recording, lives, ground))
		found.Others = append(found.Others, game.Others...)
	}
	return found
}

func replayOf(game recording.Game, first *recording.Recording, lives recording.Text, ground float64) Replay {
	meteorites := game.Tracks(recording.Meteorite)
	replay := Replay{
		Refused: game.Refused, Lasted: game.LastOfPlay() - game.First().Time,
		Meteorites: len(meteorites), Landings: CountLandings(game.Recording), Kills: len(kills(game.Recording, ground)),
		HasEnded: game.HasEnded(), After: game.After, By: game.By, Stack: startOf(game.Recording).Stack,
		StartFilm: filmOf(game.Recording, game.First().Time+0.5), AfterFilm: filmOf(game.Recording, game.Last().Time),
	}
	projectiles := slices.Concat(meteorites, game.Tracks(recording.Missile))
	replay.Leftovers = slices.ContainsFunc(projectiles, func(track *recording.Track) bool {
		height := track.First().At.Y / game.First().Size.Y
		isNearTower := track.Kind == recording.Missile && height > 0.7
		return track.First().Time < game.First().Time+atOnce && height > 0.15 && !isNearTower
	})
	for _, text := range startOf(game.Recording).Texts {
		index := slices.IndexFunc(startOf(first).Texts, func(other recording.Text) bool {
			return other.Words == text.Words && recording.Overlap(other.Box, text.Box)
		})
		if index < 0 || slices.Equal(numbersIn(startOf(first).Texts[index].String), numbersIn(text.String)) {
			continue
		}
		if lives.Words == text.Words && len(numbersIn(text.String)) == 1 && recording.Overlap(lives.Box, text.Box) {
			replay.Lives = text.String
		} else if !bestWords.MatchString(text.Words) && text.Words != "" {
			replay.Carried = text.String
		}
	}
	return replay
}

// startOf returns the screen on which a game's first meteorite moves.
func startOf(seen *recording.Recording) recording.Screen {
	if meteorites := seen.Tracks(recording.Meteorite); len(meteorites) > 0 {
		return seen.At(meteorites[0].Samples[1].Time)
	}
	return seen.At(seen.First().Time + atOnce)
}
