package check

import "missile-command/compare/internal/reading"

func h1() Check {
	return Check{
		ID:       "H1",
		Group:    HighScores,
		Text:     "The player earns points, and always sees the score.",
		Ours:     []string{"Battle::blast", "Playing::drawHud"},
		Moment:   "Just after a kill",
		IsText:   true,
		Expected: "A score is shown all through a game, and goes up.",
		Hint:     "Add points for each meteorite that is shot down, and draw the score in every frame.",
		ByHand:   "Shoot a meteorite, and watch the score.",
		About:    reading.Code.ScorePlaces,
		Read:     readScore,
		Play:     playScore,
	}
}

func readScore(code reading.Code) Verdict {
	if code.MayHaveScore() {
		return needsPlaying()
	}
	return absent(code, untried("no trace of a score was found in the code."))
}

func playScore(seen played) Verdict {
	const fewestKills, always, seldom = 3, 0.95, 0.6
	score := seen.Score
	var found Verdict
	switch {
	case score.Kills < fewestKills:
		return notChecked("Too few meteorites could be shot down.")
	case score.Text.String == "" && score.Unclear != "":
		found = notChecked("No number rose at each kill, but %s may be the score.", score.Unclear)
	case score.Text.String == "" && seen.Series.Games == nil && !seen.code.MayHaveScore():
		found = untried("%d meteorites were shot down, and no number on the screen counted points.", score.Kills)
	case score.Text.String == "":
		found = notMet("%d meteorites were shot down, and no number on the screen counted points.", score.Kills)
	case !score.Rose:
		found = notMet("%d meteorites were shot down, and the screen still said %q.", score.Kills, score.Text.String)
	case score.Shown < seldom:
		found = notMet("The score was hidden for %.0f%% of the game.", 100*(1-score.Shown))
	case score.Shown < always:
		found = notChecked("The score was not on the screen all the time.")
	case score.IsDrawn:
		found = met("%q was on the screen all the time, and what is drawn beside it changed at the kills.",
			score.Text.String)
	default:
		found = met("The score was on the screen all the time, and rose to %q in one game.", score.Text.String)
	}
	return found.aboutText(score.Text).shownBy(score.Film)
}
