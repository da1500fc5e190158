package observe

import (
	"slices"

	"missile-command/compare/internal/slice"
)

// This file compares what a game showed at its end with the scores that had been played.

// Highest returns the best so many of some scores, the best first.
func Highest(scores []int, count int) []int {
	sorted := slices.Sorted(slices.Values(scores))
	slices.Reverse(sorted)
	return sorted[:min(len(sorted), count)]
}

// Scores returns those of the games up to one.
func (l ScoreList) Scores(last int) (scores []int) {
	for _, game := range l.Games[:last+1] {
		scores = append(scores, game.Score)
	}
	return scores
}

// Best returns the list that the games up to one should give.
func (l ScoreList) Best(last, length int) []int {
	return Highest(slices.Concat(l.Before, l.Scores(last)), length)
}

// Remembers reports whether the file was seen to keep a score of an earlier game.
func (l ScoreList) Remembers() bool {
	for index, game := range l.Games {
		isInFile := func(score int) bool { return slices.Contains(game.File, score) }
		if index > 0 && slices.ContainsFunc(l.Scores(index-1), isInFile) {
			return true
		}
	}
	return false
}

// Expected returns the list that the game itself has after a game, right or wrong: its file's, if it has one.
func (l ScoreList) Expected(game, length int) []int {
	if file := l.Games[game].File; l.Remembers() {
		return file[:min(len(file), length)]
	}
	return l.Best(game, length)
}

// LastEntering returns the last game, but for the first, whose score is in the list after it.
func (l ScoreList) LastEntering(length int) int {
	for game := len(l.Games) - 1; game > 1; game-- {
		score := l.Games[game].Score
		if slices.Contains(l.Expected(game, length), score) && slices.Contains(l.Best(game, length), score) &&
			!slices.Contains(l.Expected(game-1, length), score) {
			return game
		}
	}
	return 1
}

// Shown is which list the screens after a game had.
type Shown int

// The lists. A later one says more than an earlier.
const (
	NoList Shown = iota
	SomeScores
	OldList // the one from before the game
	NewList
)

// ListShown looks at each screen after a game, which may also have the game's own score.
func (l ScoreList) ListShown(game, length int) (shown Shown) {
	own, now, before := l.Games[game].Score, l.Expected(game, length), l.Expected(game-1, length)
	for _, numbers := range l.Games[game].Screens {
		has := func(score int) bool { return slices.Contains(numbers, score) }
		earlier := slice.Filter(before, func(score int) bool { return score != own && score > length })
		owns := len(slice.Filter(numbers, func(value int) bool { return value == own }))
		isDropped := func(score int) bool { return has(score) && !slices.Contains(now, score) }
		isOwnInList := owns == 1 && !slices.ContainsFunc(earlier, isDropped) &&
			(len(before) == length || !l.showsScoreBesideList(length))
		isUpdated := owns > 1 || isOwnInList
		switch {
		case (Share(now, has) == 1 || Share(l.Best(game, length), has) == 1) && isUpdated:
			shown = NewList
		case Share(before, has) == 1 && len(before) > 0 && (len(earlier) > 1 || len(earlier) == len(before)):
			shown = max(shown, OldList)
		case len(slice.Filter(earlier, has)) > 1:
			shown = max(shown, SomeScores)
		}
	}
	return shown
}

// showsScoreBesideList reports whether some game's score was on one screen twice,
// or there though it is not in the list.
func (l ScoreList) showsScoreBesideList(length int) bool {
	for index, game := range l.Games {
		times := game.Shows(game.Score)
		if times > 1 || index > 0 && times == 1 && !slices.Contains(l.Expected(index, length), game.Score) {
			return true
		}
	}
	return false
}

// ShowsOwnScore reports whether a game's score was shown other than as a line of the list. A small
// number may also be a rank, so it must be there more often than after the game before.
func (l ScoreList) ShowsOwnScore(index, length int) bool {
	game := l.Games[index]
	asOthers := 0
	if game.Score <= length {
		asOthers = l.Games[index-1].Shows(game.Score)
	}
	isAlone := func(numbers []int) bool {
		has := func(score int) bool { return slices.Contains(numbers, score) }
		return has(game.Score) && Share(l.Expected(index, length), has) < 1
	}
	if slices.Contains(l.Expected(index, length), game.Score) {
		asOthers++
	}
	if game.Shows(game.Score) > asOthers {
		return true
	}
	return asOthers > 0 && len(game.Screens) > 1 && slices.ContainsFunc(game.Screens, isAlone)
}
