package check

import (
	"path"
	"slices"

	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/result"
)

func h2() Check {
	return Check{
		ID:       "H2",
		Group:    HighScores,
		Text:     "Up to five best scores are kept in a file, in order.",
		Ours:     []string{"TopFive::insert", "TopFive::save"},
		Moment:   "The game is over",
		Expected: "After many games, a file has the five best scores, in order.",
		Hint:     "Read the file, add the score, sort the list, cut it to five, and write it back.",
		ByHand:   "Delete the file. Play six games, with restarts between them. It must have five scores, best first.",
		About:    reading.Code.FilePlaces,
		Read:     readScoreFile,
		Play:     inScoreFile(playFiveInOrder),
	}
}

func readScoreFile(code reading.Code) Verdict {
	if code.MayUseFiles() {
		return needsPlaying()
	}
	return absent(code, untried("the code opens no file with fstream or fopen."))
}

// inScoreFile lets a check of the score file judge only a game whose scores were found in one.
func inScoreFile(play func(played) Verdict) func(played) Verdict {
	return func(seen played) Verdict {
		list := seen.Series
		switch {
		case readScoreFile(seen.code).outcome == result.NotMet:
			return untried("the code opens no file with fstream or fopen.")
		case list.File != "":
			return play(seen).atLine(list.Written)
		case list.Finished < 2:
			return notChecked("Two games could not be played to their end.")
		case list.Failed != "":
			return notChecked("The game tried to write %s, in a folder that was not handed in.",
				path.Base(list.Failed)).atLine(list.Written)
		case !list.HasFiles:
			return notMet("%d games were played to their end, and no file was written.", list.Finished).
				shownBy(list.Film)
		case list.AreFilesEmpty && list.Games != nil:
			return notMet("%d games were played to their end, and the file was still empty.", list.Finished).
				atLine(list.Written).shownBy(list.Film)
		default:
			return notChecked("The game writes a file, but the scores that were played could not be read in it.")
		}
	}
}

func playFiveInOrder(seen played) Verdict {
	for _, list := range []observe.ScoreList{seen.Series, seen.Session} {
		for index, game := range list.Games {
			if fault := whyNoTopFive(list, index); list.File != "" && fault != "" {
				return notMet("After games that scored %s, %s had %s. %s.",
					listed(list.Scores(index)), list.File, listed(game.File), fault).shownBy(game.Film)
			}
		}
	}
	list := seen.Series
	last := len(list.Games) - 1
	if last < observe.ListLength || !sameScores(list.Games[last].File, list.Best(last, observe.ListLength)) {
		return notChecked("%s was not seen to hold the five best of more than five games.", list.File)
	}
	if list.LostToSpace != nil {
		return notMet("A name with a space was entered. After one more run, %s had lost %s.",
			list.File, listed(list.LostToSpace)).withHint("Read each line with getline, since >> stops at a space.")
	}
	return met("After %d runs of the program, %s had the five best scores in order: %s.",
		last+1, list.File, listed(list.Games[last].File)).shownBy(list.Games[last].Film)
}

// whyNoTopFive returns "" if the file after a game may be a top five.
func whyNoTopFive(list observe.ScoreList, index int) string {
	file, best := list.Games[index].File, list.Best(index, observe.ListLength)
	isInOrder := slices.IsSorted(file) || slices.IsSortedFunc(file, func(a, b int) int { return b - a })
	switch {
	case len(file) > max(observe.ListLength, len(list.Before)):
		return "That is more than five"
	case !isInOrder && len(list.Before) == 0:
		return "They are not in order"
	case len(file) < len(best) && index > 0:
		return "Some that belong there are missing"
	case len(list.Before) == 0 && !slices.Contains(file, best[0]) && index > 0:
		return "The best is missing"
	case len(file) > len(best):
		return "A score is there more than once"
	default:
		return ""
	}
}

func sameScores(a, b []int) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}
