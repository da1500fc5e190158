package check

import (
	"cmp"
	"slices"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/result"
)

const linesOfEvidence = 5

// Judge returns a judgement for every criterion. Seen is nil if the game was not played.
// A panic in one check gives "not checked" for that criterion alone, worded as our fault.
func Judge(code reading.Code, seen *observe.Game) map[string]result.Judgement {
	judgements := map[string]result.Judgement{}
	for _, check := range All() {
		judgements[check.ID] = check.judge(code, seen, judgements)
	}
	return judgements
}

func (c Check) judge(
	code reading.Code, seen *observe.Game, earlier map[string]result.Judgement,
) (judgement result.Judgement) {
	defer func() {
		if fault := recover(); fault != nil {
			judgement = c.judgement(code, notChecked("missile-compare itself failed in this check: %v.", fault))
		}
	}()
	found := needsPlaying()
	if c.Read != nil {
		found = c.Read(code)
	}
	if seen != nil && c.Play != nil {
		found = weigh(found, c.play(played{seen, code}, earlier), seen.Entered)
	}
	return c.judgement(code, found)
}

func needsPlaying() Verdict {
	return notChecked("Reading the code cannot settle this, and the game was not played.")
}

func (c Check) play(seen played, earlier map[string]result.Judgement) Verdict {
	found := c.playIfPossible(seen, earlier)
	if trouble, wasCutShort := firstTrouble(seen.Runs, false); wasCutShort && found.outcome == result.NotChecked {
		return trouble
	}
	return found
}

func (c Check) playIfPossible(seen played, earlier map[string]result.Judgement) Verdict {
	if !seen.Entered && !c.NeedsNoGame {
		return notChecked("No game could be started.")
	}
	found := c.Play(seen)
	needsKills := c.Group == Rounds || c.Group == HighScores
	if needsKills && killsCostLives(seen) && found.outcome == result.NotMet && !found.isUntried {
		return notChecked("This can be judged only when shooting a meteorite down costs no life.")
	}
	for _, id := range c.Requires {
		if found.outcome == result.Met && earlier[id].Verdict != result.Met {
			return notChecked("This can be judged only when %s is met.", id)
		}
	}
	return found
}

// weigh chooses between what reading and playing say. What was seen counts for more than what was
// not found in the code. But a fault at a line of the code stands, though play did not run into it.
func weigh(read, played Verdict, wasEntered bool) Verdict {
	switch {
	case read.outcome == result.NotMet && !read.isAbsence:
		return read
	case played.outcome != result.NotChecked:
		return played.at(read.places...)
	case read.isAbsence && wasEntered:
		return played
	case read.outcome != result.NotChecked:
		return read
	case len(read.places) > 0: // reading's doubt is about a line, and so worth keeping
		played.seen = read.seen + " " + played.seen
	}
	return played.at(read.places...)
}

// judgement puts a verdict in the form that is shown and stored.
func (c Check) judgement(code reading.Code, found Verdict) result.Judgement {
	judgement := result.Judgement{
		Verdict: found.outcome, Reason: found.seen, Expected: c.Expected, Seen: found.seen, Untried: found.isUntried,
		Evidence: quote(code, placesFor(code, found)), Film: found.film,
	}
	if found.outcome == result.NotMet {
		judgement.Hint = cmp.Or(found.hint, c.Hint)
		judgement.Reason += " " + judgement.Hint
	}
	if found.outcome != result.NotChecked && judgement.Evidence == nil && c.About != nil {
		judgement.Evidence = quote(code, c.About(code))
	}
	if found.outcome != result.NotChecked && judgement.Evidence == nil {
		judgement.Evidence = quote(code, code.Main())
	}
	return judgement
}

// placesFor finds a text on the screen by its words, and else by the line that drew it, which may draw every text.
func placesFor(code reading.Code, found Verdict) (places []cpp.Place) {
	for _, text := range found.texts {
		if place, isFound := code.PlaceOfText(text.String); isFound {
			places = append(places, place)
		} else {
			places = append(places, Verdict{}.atLine(text.Drawn).places...)
		}
	}
	return append(places, found.places...)
}

func quote(code reading.Code, places []cpp.Place) (all []result.Evidence) {
	for _, place := range places {
		evidence := result.Quote(code.Program, place, linesOfEvidence)
		if code.File(place.File) != nil && !slices.Contains(all, evidence) {
			all = append(all, evidence)
		}
	}
	return all
}
