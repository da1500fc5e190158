package observe

import (
	"bytes"
	"maps"
	"path"
	"slices"

	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/slice"
)

// ListLength is how many scores the assignment's list holds.
const ListLength = 5

// ScoreList is several whole games, and what became of their scores.
type ScoreList struct {
	Finished      int          // how many were played to their end
	Games         []ScoredGame // those, if their scores could be read
	Film          *Film        // of the end of the last
	AreFilesEmpty bool
	HasFiles      bool         // the program wrote something
	File          string       // the name of the one that has their scores, or ""
	Before        []int        // the scores that it had of its own
	Written       machine.Line // where it is opened for writing
	Failed        string       // a file that could not be written
	LostToSpace   []int        // its best scores that were gone, a run after a name with a space came in
}

// ScoredGame is one game of a list.
type ScoredGame struct {
	Score   int
	File    []int   // the scores in the file afterwards, in its order
	Screens [][]int // the numbers on each screen between its end and the menu
	OnMenu  []int   // and on the menu, if that came by itself
	Film    *Film
}

// Shows returns the most times that one screen after the game has a number.
func (g ScoredGame) Shows(value int) (most int) {
	for _, numbers := range g.Screens {
		most = max(most, len(slice.Filter(numbers, func(other int) bool { return other == value })))
	}
	return most
}

func scoreList(games []recording.Game, trials *recording.Trials, ground float64) (list ScoreList) {
	games = slice.Filter(games, func(game recording.Game) bool { return game.After != recording.Unfinished })
	list.Finished = len(games)
	if len(games) == 0 {
		return list
	}
	files := games[len(games)-1].Files
	list.HasFiles, list.Film = len(files) > 0, scoredGame(games[len(games)-1], trials.Guide).Film
	list.AreFilesEmpty = len(bytes.TrimSpace(bytes.Join(slices.Collect(maps.Values(files)), nil))) == 0
	readings := finalScores(games, ground)
	for _, game := range games[:len(likeliest(readings))] {
		list.Games = append(list.Games, scoredGame(game, trials.Guide))
	}
	list.setScores(likeliest(readings), nil)
	for _, scores := range readings {
		for _, name := range slices.Sorted(maps.Keys(files)) {
			if columns, before, found := scoreColumn(snapshots(games, name), scores); found && list.File == "" {
				list.File, list.Before = path.Base(name), before
				list.setScores(scores, columns)
				list.noteLosses(columns[len(columns)-1], trials.AfterSpace[name])
			}
		}
	}
	list.noteWrites(trials.Endings)
	return list
}

func likeliest(readings [][]int) []int {
	if len(readings) == 0 {
		return nil
	}
	return readings[0]
}

func (l *ScoreList) setScores(scores []int, files [][]int) {
	for index := range l.Games {
		l.Games[index].Score = scores[index]
		if files != nil {
			l.Games[index].File = files[index]
		}
	}
}

// noteLosses allows for the two games that were played since, which may each have pushed one out.
func (l *ScoreList) noteLosses(scores []int, later []byte) {
	if later != nil && len(scores) > 2 {
		kept := numbersInFile(later)
		isLost := func(score int) bool { return !slices.Contains(kept, score) }
		l.LostToSpace = slice.Filter(Highest(scores, len(scores)-2), isLost)
	}
}

func (l *ScoreList) noteWrites(endings []recording.Ending) {
	for _, ending := range endings {
		for _, write := range ending.Writes {
			if write.Failed {
				l.Failed = write.Path
			}
			if path.Base(write.Path) == l.File || l.Written.File == "" {
				l.Written = write.Line
			}
		}
	}
}

func snapshots(games []recording.Game, name string) (all [][]byte) {
	for _, game := range games {
		all = append(all, game.Files[name])
	}
	return all
}

func scoredGame(game recording.Game, guide recording.Guide) ScoredGame {
	var scored ScoredGame
	moment, most := game.End, -1
	for _, screen := range game.AfterEnd() {
		var numbers []int
		for _, text := range screen.Texts {
			numbers = append(numbers, numbersIn(text.String)...)
		}
		if guide.MenuOn(screen) >= 0 {
			scored.OnMenu = numbers
			if _, isOver := screen.GameOver(); !isOver {
				break
			}
		}
		if !slices.ContainsFunc(scored.Screens, func(other []int) bool { return slices.Equal(other, numbers) }) {
			scored.Screens = append(scored.Screens, numbers)
		}
		if len(numbers) > most {
			moment, most = screen.Time, len(numbers)
		}
	}
	scored.Film = filmOf(game.Recording, moment+atOnce)
	return scored
}

// finalScores returns the ways in which the games' scores can be read, the likeliest first: as they
// were last shown in play, or at the end, where the last moment or a bonus may have been added.
func finalScores(games []recording.Game, ground float64) [][]int {
	var inPlay, justAbove, destroyed []int
	byLabel := map[string][]int{}
	for index, game := range games {
		own := kills(game.Recording, ground)
		destroyed = append(destroyed, len(own))
		atEnd := countersIn(fieldsIn(game.AfterEnd()))
		points := scoreAmong(countersIn(fieldsIn(game.Play())), own, game.Recording)
		if points != nil && points.last() > points.first() {
			inPlay = append(inPlay, points.last())
			above := slice.Filter(atEnd, func(other *counter) bool { return other.last() >= points.last() })
			if above != nil {
				lowest := slices.MinFunc(above, func(a, b *counter) int { return a.last() - b.last() })
				justAbove = append(justAbove, lowest.last())
			}
		}
		for _, shown := range atEnd {
			if shown.label != "" && !bestWords.MatchString(shown.label) && len(byLabel[shown.label]) == index {
				byLabel[shown.label] = append(byLabel[shown.label], shown.last())
			}
		}
	}
	readings := slices.Concat([][]int{inPlay}, labelledScores(byLabel, destroyed), [][]int{justAbove})
	return slice.Filter(readings, func(scores []int) bool {
		return len(scores) == len(games) && slices.Min(scores) > 0
	})
}

// labelledScores returns the numbers that are named as a score, and then those that are highest after the most kills.
func labelledScores(byLabel map[string][]int, destroyed []int) [][]int {
	var named, others [][]int
	most, fewest := slices.Index(destroyed, slices.Max(destroyed)), slices.Index(destroyed, slices.Min(destroyed))
	followsKills := func(scores []int) bool {
		return len(scores) == len(destroyed) && scores[most] == slices.Max(scores) && scores[most] > 2*scores[fewest]
	}
	for _, label := range slices.Sorted(maps.Keys(byLabel)) {
		if scores := byLabel[label]; isScoreLabel(label) {
			named = append(named, scores)
		} else if followsKills(scores) {
			others = append(others, scores)
		}
	}
	return append(named, others...)
}
