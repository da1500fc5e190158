package observe

import (
	"math"
	"slices"

	"missile-command/compare/internal/drawing"
	"missile-command/compare/internal/recording"
)

// End is how a game ended.
type End struct {
	Landings   int            // up to then, beside the window too
	GameOver   recording.Text // with no string if those words were not shown
	Seconds    float64        // for which they were
	Other      string         // the largest new text
	HasPicture bool           // a new one came, which may say it
	OnConsole  bool           // it was printed there
	Exited     bool
	Film       *Film
}

func endOf(seen *recording.Recording, guide recording.Guide) *End {
	end := &End{Exited: seen.Exited, Film: filmBetween(seen, seen.End-2, seen.End+2, seen.End+atOnce)}
	first, largest := math.Inf(1), 0
	for _, screen := range seen.AfterEnd() {
		if text, isOver := screen.GameOver(); isOver {
			first = min(first, screen.Time)
			end.GameOver, end.Seconds = text, screen.Time-first
		}
		end.OnConsole = end.OnConsole || recording.SaysGameOver(recording.Words(screen.Printed))
		if guide.MenuOn(screen) >= 0 || screen.Time > seen.End+longestDelay {
			continue
		}
		for _, text := range screen.Texts {
			isNew := !slices.Contains(guide.Play, recording.Mark{Name: text.Words})
			if text.Size > largest && text.Words != "" && isNew {
				end.Other, largest = text.String, text.Size
			}
		}
		end.HasPicture = end.HasPicture || hasNewPicture(screen, seen)
	}
	return end
}

// hasNewPicture reports whether a screen has a picture that was not there as play ended.
func hasNewPicture(screen recording.Screen, seen *recording.Recording) bool {
	return slices.ContainsFunc(screen.Scenery(), func(call drawing.Call) bool {
		isSame := func(earlier drawing.Call) bool { return earlier.Texture == call.Texture }
		return call.Texture != nil && !slices.ContainsFunc(seen.At(seen.LastOfPlay()-atOnce).Calls, isSame)
	})
}
