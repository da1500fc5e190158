package judge

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"missile-command/compare/internal/play/frames"
	"missile-command/compare/internal/result"
)

const noMenu = "Not attempted: the game starts at once, with no menu."

// afterEnd returns the frames from the end of a game on.
func afterEnd(recording frames.Recording) []frames.Frame {
	end, _ := recording.End()
	return recording.Between(end, math.Inf(1))
}

// gameOver is E14.
func gameOver(g game) result.Judgement {
	const readable = 0.5
	if _, ended := g.Watch.End(); !ended {
		return notChecked("Nothing was fired for %.0f s, and the game did not end.", g.watch.End-g.Watch.At(0).Time)
	}
	after := afterEnd(g.Watch)
	saying := filter(after, func(frame frames.Frame) bool { return frame.Says(frames.OverWords) })
	mayBeMissed := slices.ContainsFunc(g.Endings, func(ending frames.Ending) bool { return frames.OverWords.MatchString(ending.Printed) }) || slices.ContainsFunc(after, func(frame frames.Frame) bool {
		isMenu := slices.ContainsFunc(g.Menus, frame.Resembles)
		return frame.Still || frame.IsOver() || !isMenu && !frame.IsPlay() && frame.Images() > 0
	})
	switch {
	case len(saying) > 0 && saying[len(saying)-1].Time-saying[0].Time >= readable:
		return met(`The game began %s, and ended with "Game Over".`, cmp.Or(strings.Replace(g.WayIn, "a ", "after a ", 1), "at once"))
	case mayBeMissed:
		return g.pictured(frames.PictureOfGameOver, notChecked(`The game ended, but the words "Game Over" were not seen in its window for long. They may be a picture, or in the console.`))
	case g.Watch.Exited:
		return notMet(`The game was lost, and the program ended without showing "Game Over" for long enough to read.`)
	default:
		return g.pictured(frames.PictureOfGameOver, notMet(`The game was lost, and no text said "Game Over".`))
	}
}

// menuShown is M1.
func menuShown(g game) result.Judgement {
	if len(g.Menus) == 0 {
		return notMet(noMenu)
	} else if len(g.Repeats) == 0 || g.Repeats[0].After == frames.Unfinished {
		return notChecked("There is a menu at the start, but no game was seen to its end.")
	}
	first := g.Repeats[0]
	offersGame := slices.ContainsFunc(afterEnd(first.Recording), func(frame frames.Frame) bool { return frame.Says(frames.StartWords) || frame.Says(frames.AgainWords) })
	switch {
	case first.After == frames.AtMenu:
		return met("There is a menu at the start. After Game Over, %s led back to it.", cmp.Or(first.By, "waiting"))
	case offersGame || first.After == frames.InNewGame && first.By != "":
		return g.pictured(frames.PictureOfGameOver, notChecked("The first menu did not come back, but Game Over offers a new game. Ask your teacher whether that counts as the menu."))
	case first.After == frames.InNewGame:
		return notMet("After Game Over a new game began by itself. The menu must come first.")
	case first.After == frames.ProgramEnds && first.By == "":
		return notMet("After Game Over the program ended. The menu must come back.")
	case first.After == frames.GaveUp || g.OtherKeys:
		return g.pictured(frames.PictureOfGameOver, notChecked("After Game Over no way back to the menu was found, but not every button and key could be tried."))
	default:
		return g.pictured(frames.PictureOfGameOver, notMet("After Game Over, no button and no key that the code tests led back to the menu."))
	}
}

// stackStaysLevel is M2.
func stackStaysLevel(g game) result.Judgement {
	const shortestGame = 0.5
	if len(g.Menus) == 0 {
		return notMet(noMenu)
	}
	var depths []int
	for index, played := range g.Repeats {
		play := played.Play()
		if index > 0 && (played.Refused || played.After != frames.Unfinished && (len(play) == 0 || play[len(play)-1].Time-play[0].Time < shortestGame)) {
			return notMet("What started the first game did not start game %d, or it was over at once. Reset the lives and all else for each game.", index+1)
		} else if len(play) > 0 {
			depths = append(depths, play[len(play)/2].Depth)
		}
	}
	switch {
	case len(depths) < 3:
		return notChecked("Three games could not be played in one run.")
	case depths[0] < depths[1] && depths[1] < depths[2]:
		return notMet("The call stack was %d, %d and %d calls deep in three games in a row. So a function calls itself, directly or through others.", depths[0], depths[1], depths[2])
	default:
		return met("Three games were started from the menu in one run, and the call stack did not grow from game to game.")
	}
}

// menuExits is M3.
func menuExits(g game) result.Judgement {
	if len(g.Menus) == 0 {
		return notMet(noMenu)
	}
	offers := slices.ContainsFunc(g.Menus, func(menu frames.Frame) bool { return menu.Says(frames.ExitWords) })
	isReadable := g.Menus[0].Says(frames.StartWords) && g.Menus[0].Images() <= 1
	isSound := !slices.ContainsFunc(g.Endings, func(ending frames.Ending) bool { return ending.Crashes != nil || ending.Stopped != nil })
	switch {
	case g.Exit.By != "" && (offers || strings.HasPrefix(g.Exit.By, "a click")):
		return met("In the menu, %s started a game, and %s ended the program.", g.WayIn, g.Exit.By)
	case g.Exit.By == "" && !offers && isReadable && isSound:
		return g.pictured(frames.PictureOfOpening, notMet("The menu starts a game, but has nothing such as Exit or Quit."))
	case g.Exit.By == "" && offers && isSound && strings.HasPrefix(g.WayIn, `a click on`) && g.Menus[0].Says(frames.ExitWords):
		return notMet("The menu offers to exit, but a click on that did not end the program.")
	default:
		return g.pictured(frames.PictureOfOpening, notChecked("The menu starts a game, but no way out that it offers was seen to work."))
	}
}
