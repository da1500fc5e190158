package judge

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/internal/play/frames"
	"missile-command/compare/internal/result"
)

const listLength = 5

// scoreShown is H1.
func scoreShown(g game) result.Judgement {
	const fewestKills = 3
	index := slices.IndexFunc(g.hunts, func(flights frames.Flights) bool { return len(flights.Killers) >= fewestKills })
	if index < 0 {
		return notChecked("Too few meteorites could be shot down.")
	}
	flights, play := g.hunts[index], g.Hunts[index].Play()
	counter, found := frames.Score(play)
	followsKill := func(change frames.Count) bool {
		return slices.ContainsFunc(slices.Collect(maps.Keys(flights.Killers)), func(meteorite *frames.Track) bool { return math.Abs(change.Time-meteorite.Last().Time) < 2*atOnce })
	}
	attacks := filter(play, func(frame frames.Frame) bool { return len(frame.Places(frames.Meteorite)) > 0 })
	shown := share(attacks, func(frame frames.Frame) bool {
		_, found := frames.Labelled([]frames.Frame{frame}, frames.ScoreWords)
		return found
	})
	switch {
	case !found && !slices.ContainsFunc(play, func(frame frames.Frame) bool { return frame.Images() > play[0].Images() || frame.Images() > listLength }) && !hasRisingNumber(play):
		return g.pictured(frames.PictureOfPlay, notMet("%d meteorites were shot down, and no number on the screen counted points.", len(flights.Killers)))
	case found && len(counter.Changes()) == 0:
		return notMet("%d meteorites were shot down, and the screen still said %q.", len(flights.Killers), counter.Samples[0].Text.String)
	case found && counter.Label != "" && shown < 0.5:
		return notMet("The score was hidden for most of the game. It must always be shown.")
	case found && (shown > 0.95 || counter.Label == "" && share(counter.Changes(), followsKill) > 0.8):
		return met("The score was on the screen all the time, and rose to %d in one game.", counter.At(math.Inf(1)))
	default:
		return notChecked("No score could be read on the screen all the time.")
	}
}

// hasRisingNumber reports whether a number with an unknown label grows, which may be a score.
func hasRisingNumber(play []frames.Frame) bool {
	return slices.ContainsFunc(frames.Unlabelled(play), func(counter frames.Counter) bool {
		return counter.Samples[0].Text.String != "" && len(counter.Changes()) > 1 && !slices.ContainsFunc(counter.Changes(), func(change frames.Count) bool { return change.Value < counter.At(change.Time-0.01) })
	})
}

// series is the games that were played for the list, one in each run of the program.
type series struct {
	scores []int   // as last shown in each game
	files  [][]int // the scores in the file after each, in its order
	name   string  // of the file, or "" if none was written
}

// The games of the series that come after the list is full.
const (
	middleGame = listLength
	lowGame    = listLength + 1
)

// best returns the list that the games up to one should give.
func (s series) best(game int) []int {
	sorted := slices.Sorted(slices.Values(s.scores[:game+1]))
	slices.Reverse(sorted)
	return sorted[:min(len(sorted), listLength)]
}

func sameScores(a, b []int) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// series reads the score file after each game. If it cannot, it says why.
func (g game) series() (found series, doubt string) {
	if len(g.Scores) <= lowGame || scoreShown(g).Verdict != result.Met {
		return found, "Seven games could not be played to their end, with a score that can be read (H1)."
	}
	for _, played := range g.Scores {
		counter, _ := frames.Score(played.Play())
		found.scores = append(found.scores, counter.At(math.Inf(1)))
	}
	if lowest := slices.Min(found.scores[:listLength]); found.scores[lowGame] >= lowest || found.scores[middleGame] <= lowest || lowest == 0 {
		return found, "The games did not give the high and low scores that this needs: " + listed(found.scores) + "."
	}
	files := g.Scores[lowGame].Files
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if lists, isClear := found.lists(g.Scores, name); isClear {
			found.name, found.files = name, lists
			return found, ""
		}
	}
	if len(files) > 0 {
		return found, "The game writes a file, but the scores that were played could not be read in it."
	}
	return found, ""
}

// lists returns the scores in a file after each game. Other numbers, such as a date, may stand beside them.
func (s series) lists(games []frames.Game, name string) (lists [][]int, isClear bool) {
	for index, played := range games {
		var list []int
		lines := filter(strings.Split(played.Files[name], "\n"), func(line string) bool { return slices.Max(append(frames.Integers(line), 0)) > 0 })
		for _, line := range lines {
			own := filter(frames.Integers(line), func(value int) bool { return slices.Contains(s.scores[:index+1], value) })
			list = append(list, own...)
			if len(own) == 0 || len(own) > 1 && len(lines) > 1 {
				return nil, false
			}
		}
		lists = append(lists, list)
	}
	return lists, slices.Equal(lists[0], s.scores[:1])
}

// fiveInOrder is H2.
func fiveInOrder(g game) result.Judgement {
	s, doubt := g.series()
	if doubt != "" {
		return notChecked("%s", doubt)
	} else if s.name == "" {
		return g.noFile()
	}
	last, full := s.files[lowGame], s.files[listLength-1]
	isOrdered := slices.IsSorted(last) || slices.IsSortedFunc(last, func(a, b int) int { return b - a })
	switch {
	case len(last) > listLength:
		return notMet("After seven games, %s has %d scores: %s. It must be cut to the five best.", s.name, len(last), listed(last))
	case !sameScores(full, s.best(listLength-1)):
		return notMet("Five runs of the program scored %s, and %s has only %s. It must keep five scores between runs.", listed(s.scores[:listLength]), s.name, listed(full))
	case !isOrdered:
		return notMet("After seven games, %s has %s. The scores must be in order.", s.name, listed(last))
	default:
		return met("After seven runs of the program, %s has five scores in order: %s.", s.name, listed(last))
	}
}

func (g game) noFile() result.Judgement {
	return notChecked("Seven games were played, and no file was written in the game's folder or the home folder. The game may use a fixed path such as C:\\, or need a file that is already there.")
}

// entersList is H3.
func entersList(g game) result.Judgement {
	s, doubt := g.series()
	switch {
	case doubt != "":
		return notChecked("%s", doubt)
	case s.name == "":
		return g.noFile()
	case len(s.files[listLength-1]) != listLength || len(s.files[lowGame]) > listLength:
		return notChecked("This needs a file that holds five scores (H2).")
	}
	for _, game := range []int{middleGame, lowGame} {
		if !sameScores(s.files[game], s.best(game)) {
			return notMet("The file had %s, and a game scored %d. It should then have %s, but has %s.", listed(s.files[game-1]), s.scores[game], listed(s.best(game)), listed(s.files[game]))
		}
	}
	return met("The file had %s. A score of %d entered it and pushed out the lowest, and a score of %d did not.", listed(s.files[middleGame-1]), s.scores[middleGame], s.scores[lowGame])
}

var (
	pointsWord = regexp.MustCompile(`score|point|poäng`)
	listWords  = regexp.MustCompile(`(?i)high ?scores|top ?(5|five)|leader|topplista|scoreboard`)
)

// occurrences returns the most times that one frame shows a score. A small number may be a rank, unless a word names it.
func occurrences(shown []frames.Frame, score int) (most int) {
	for _, frame := range shown {
		most = max(most, len(filter(frame.Numbers(), func(number frames.Number) bool {
			return number.Value == score && (score > listLength || pointsWord.MatchString(number.Label))
		})))
	}
	return most
}

// listAtGameOver is H4.
func listAtGameOver(g game) result.Judgement {
	s, doubt := g.series()
	if s.scores == nil {
		return notChecked("%s", doubt)
	} else if s.scores[lowGame] <= listLength && occurrences(afterEnd(g.Scores[lowGame].Recording), s.scores[lowGame]) == 0 {
		return notChecked("The scores are so small that they could not be told from the numbers 1 to 5 in a list.")
	}
	middle, low := afterEnd(g.Scores[middleGame].Recording), afterEnd(g.Scores[lowGame].Recording)
	isShown := func(score int) bool { return score <= listLength || occurrences(middle, score) > 0 }
	isOver := func(frame frames.Frame) bool { return !slices.ContainsFunc(g.Menus, frame.Resembles) }
	older := filter(s.best(middleGame), func(score int) bool { return score != s.scores[middleGame] && score > listLength })
	isReadable := share(older, isShown) == 1 || doubt == "" && !slices.ContainsFunc(filter(middle, isOver), func(frame frames.Frame) bool { return frame.Images() > 1 || frame.Says(listWords) })
	switch lowest := slices.Min(s.scores[:listLength]); {
	case s.name == "" && share(older, isShown) < 1 || !isReadable || len(older) == 0:
		return g.pictured(frames.PictureOfLowScore, notChecked("The earlier scores were not seen at Game Over, and it is not clear why."))
	case fiveInOrder(g).Verdict != result.Met && share(older, isShown) < 1:
		return notChecked("This needs a file that holds five scores (H2).")
	case share(older, isShown) < 1:
		return g.pictured(frames.PictureOfLowScore, notMet("The file had %s, and Game Over did not show them. It must show the list.", listed(s.best(middleGame))))
	case doubt == "" && occurrences(low, s.scores[lowGame]) == 0:
		return g.pictured(frames.PictureOfLowScore, notMet("A game ended with %d points, too few for the list. Game Over showed the list, but not that score.", s.scores[lowGame]))
	case occurrences(middle, s.scores[middleGame]) < 2 && occurrences(middle, lowest) > 0 && s.name != "" && slices.Contains(s.files[middleGame], s.scores[middleGame]):
		return notMet("A score of %d entered the file, but Game Over showed the list as it was before. It must show the updated list.", s.scores[middleGame])
	case occurrences(middle, s.scores[middleGame]) < 2 || occurrences(low, s.scores[lowGame]) == 0 || occurrences(filter(middle, isOver), older[0]) == 0:
		return g.pictured(frames.PictureOfLowScore, notChecked("The final score and the updated list were not both seen at Game Over."))
	default:
		return met("With a full list, Game Over showed the final score and the updated list, both after a good game and after a poor one.")
	}
}
