package observe

import (
	"cmp"
	"math"
	"regexp"
	"slices"

	"missile-command/compare/internal/drawing"
	"missile-command/compare/internal/recording"
)

// IdleGame is a game in which nothing was fired.
type IdleGame struct {
	Lasted   float64
	Landings []Landing
	Strays   int    // meteorites that ended beside the window, and may or may not count
	Lives    *Lives // nil if none could be read
	// HidesLives says that nothing on the screen changed for good when a meteorite landed.
	HidesLives bool
	End        *End // nil if it did not end
}

// Landing is a meteorite that reached the ground inside the window.
type Landing struct {
	Time     float64
	Cost     int  // the lives that were seen to go with it
	IsLast   bool // the game ended with it, so its cost need not be shown
	Lingered bool // it was still drawn there seconds later
	Sank     bool // it flew on through the ground, after it had cost a life
	Film     *Film
}

// Lives is whatever goes down when a meteorite lands: a number, a row of signs or icons, or a bar.
type Lives struct {
	Start, Last int
	Text        recording.Text // with no string, but for a number or signs
	Shown       float64        // for what part of the game
	Unexplained int            // how many were lost with no meteorite to explain it
	LastLoss    int            // how many went at once, the last time, if the game then went on
	NoneAt      float64        // when the last was lost
	Overtime    float64        // for how long meteorites fell after the last was lost
	Film        *Film
}

// End is how a game ended.
type End struct {
	Landings   int            // up to then, beside the window too
	GameOver   recording.Text // with no string if those words were not shown
	Seconds    float64        // for which they were
	Other      string         // the largest new text
	HasPicture bool           // a new one came, which may say it
	OnConsole  bool           // it was printed there
	Exited     bool
	Restarted  bool // the lives came back, with no end between the games
	Film       *Film
}

// LosesLives reports whether the lives were seen to go down.
func (g IdleGame) LosesLives() bool { return g.Lives != nil && g.Lives.Last < g.Lives.Start }

// unseenCosts counts the landings at the very end, whose cost the screen did not get to show.
func (g IdleGame) unseenCosts() int {
	return len(Those(g.Landings, func(landing Landing) bool { return landing.IsLast && landing.Cost == 0 }))
}

// EndsAtNoLives reports whether the game ended with the loss of its last life.
func (g IdleGame) EndsAtNoLives() bool {
	if g.End == nil || g.Lives == nil || g.OutlivesLives() {
		return false
	}
	return g.Lives.Last <= g.unseenCosts()+g.Strays || g.Lives.Last < g.Lives.Start && g.Lives.Last <= g.Lives.LastLoss
}

// EndsWithLivesLeft reports whether more were shown at the end than its last landings can have cost.
func (g IdleGame) EndsWithLivesLeft() bool {
	if g.End == nil || g.Lives == nil {
		return false
	}
	return g.Lives.Last > max(g.unseenCosts()+g.Strays, g.Lives.LastLoss-1) && !g.EndsAtNoLives()
}

// OutlivesLives reports whether a meteorite landed well after the last life was lost.
func (g IdleGame) OutlivesLives() bool {
	if g.Lives == nil || g.Lives.Last > 0 || len(g.Landings) == 0 {
		return false
	}
	last := g.Landings[len(g.Landings)-1]
	return last.IsLast && last.Time > g.Lives.NoneAt+atOnce && last.Time > g.Lives.NoneAt+g.Lives.Overtime-atOnce
}

func idleGame(seen *recording.Recording, guide recording.Guide) IdleGame {
	arrived, looks := arrivals(seen), tallyScenery(seen)
	fields := fieldsIn(seen.Play())
	counters := slices.Concat(countersIn(fields), signRows(fields, seen.LastOfPlay()), iconRows(looks), bars(looks))
	lives := livesAmong(counters, arrived)
	game := IdleGame{Lasted: seen.LastOfPlay() - seen.First().Time}
	if seen.HasEnded() {
		game.End = endOf(seen, guide)
	}
	if lives != nil {
		if again := slices.IndexFunc(lives.changes(), rises); again >= 0 {
			moment := lives.changes()[again].time
			game.End = &End{Restarted: true, Film: filmOf(seen, moment)}
			lives.counts = lives.counts[:again+1]
			arrived = Those(arrived, func(next arrival) bool { return next.from < moment })
		}
	}
	if lives != nil && lives.field == nil && len(arrived) == lives.first() && seen.HasEnded() {
		takeOnePerLanding(lives, arrived)
	}
	game.noteLandings(seen, arrived, lives)
	if lives == nil && len(game.Landings) > 1 {
		game.HidesLives = !hasLastingChange(looks, game.Landings[0].Time) && !countsUp(countersIn(fields), arrived)
	}
	return game
}

// A life may be taken so long after the landing, when its explosion is over.
const longestDelay = 1.2

func (a arrival) explains(time float64) bool {
	return a.from <= time && time <= max(a.time, min(a.Last().Time, a.time+longestDelay))+longestDelay
}

var livesWords = regexp.MustCompile(`\b(li[fv]es?|liv|hp|health|hearts?|leben|vidas?|vies?)\b`)

// livesAmong returns the counter that goes down at landings.
// Of several, it takes one that is so named, or starts at three.
func livesAmong(counters []*counter, arrived []arrival) *counter {
	rank := func(candidate *counter) int { return rankAsLives(candidate, arrived) }
	best := slices.MaxFunc(append(counters, &counter{counts: []count{{}}}), func(a, b *counter) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(len(a.counts), len(b.counts)),
			cmp.Compare(b.counts[0].text.Drawn.Line, a.counts[0].text.Drawn.Line),
			slices.CompareFunc(a.counts, b.counts, compareCounts))
	})
	if rank(best) == 0 {
		return nil
	}
	return inLives(best)
}

// rankAsLives is higher the more a counter looks like the lives, and 0 if it does not.
func rankAsLives(candidate *counter, arrived []arrival) (rank int) {
	const usual = 3
	isAtLanding := func(change count) bool {
		return slices.ContainsFunc(arrived, func(next arrival) bool { return next.explains(change.time) })
	}
	changes := candidate.changes()
	falls := len(changes) > 0 && changes[0].value < 0 && isAtLanding(changes[0]) && Share(changes, isAtLanding) > 0.6
	isSteady := !slices.ContainsFunc(changes, func(change count) bool {
		isRestart := candidate.at(change.time) == candidate.first() && candidate.at(change.time-0.01) <= 1
		return rises(change) && !isRestart
	})
	isNamed := livesWords.MatchString(candidate.label)
	if isNamed && candidate.first() > 0 && (falls || number.MatchString(candidate.counts[0].text.String)) {
		rank += 4
	}
	if falls && isSteady && inLives(candidate).first() == usual {
		rank += 3
	} else if falls && isSteady && inLives(candidate).last() <= 1 {
		rank++
	}
	return rank
}

// compareCounts breaks the last tie, so that the choice never depends on the order of a map.
func compareCounts(a, b count) int { return cmp.Or(cmp.Compare(a.time, b.time), a.value-b.value) }

// inLives scales a counter such as 100, 67, 34, or six circles that make three hearts.
func inLives(raw *counter) *counter {
	const largestPlain = 5
	changes := raw.changes()
	if raw.first() <= largestPlain || len(changes) == 0 || changes[0].value >= -1 {
		return raw
	}
	scaled := &counter{field: raw.field, label: raw.label}
	for _, next := range raw.counts {
		next.value = int(math.Round(float64(next.value) / float64(-changes[0].value)))
		scaled.add(next)
	}
	return scaled
}

// takeOnePerLanding is for icons that the game lasts one landing each for.
// If two seem to go at once, one has only changed its look.
func takeOnePerLanding(lives *counter, arrived []arrival) {
	for index, next := range lives.counts {
		landed := len(Those(arrived, func(landing arrival) bool { return landing.from <= next.time }))
		lives.counts[index].value = max(next.value, lives.first()-landed)
	}
}

// countsUp reports whether a number rises at each landing, as one of hits taken does.
func countsUp(counters []*counter, arrived []arrival) bool {
	risesAtLanding := func(change count) bool {
		isThen := func(next arrival) bool { return math.Abs(next.time-change.time) < 2*atOnce }
		return rises(change) && slices.ContainsFunc(arrived, isThen)
	}
	return slices.ContainsFunc(counters, func(candidate *counter) bool {
		return len(candidate.counts) > 1 && Share(candidate.changes(), risesAtLanding) == 1
	})
}

// assignLostLives gives each life that was lost to a meteorite.
// For each arrival it returns how many lives it cost, and when the first of them went.
func assignLostLives(arrived []arrival, lives *counter) (costs []int, paidAt []float64, unexplained int) {
	costs, paidAt = make([]int, len(arrived)), make([]float64, len(arrived))
	if lives == nil {
		return costs, paidAt, 0
	}
	for _, change := range lives.changes() {
		for range -change.value {
			index := arrivalThatCost(arrived, costs, change.time)
			if index < 0 {
				unexplained++
				continue
			}
			if costs[index] == 0 {
				paidAt[index] = change.time
			}
			costs[index]++
		}
	}
	return costs, paidAt, unexplained
}

// noteLandings fills in the game's lives, landings and strays.
func (g *IdleGame) noteLandings(seen *recording.Recording, arrived []arrival, lives *counter) {
	costs, paidAt, unexplained := assignLostLives(arrived, lives)
	if lives != nil {
		g.Lives = livesOf(seen, lives, unexplained)
	}
	for index, next := range arrived {
		if g.End != nil && (next.isLow(seen.First().Size) || costs[index] > 0) {
			g.End.Landings++
		}
		if !next.isInside && costs[index] != 1 {
			g.Strays++
			continue
		}
		const longestEffect, deep = 2.5, 30
		depth := min(next.Last().At.Y, seen.First().Size.Y) - next.At(paidAt[index]).Y
		endsGame := g.End != nil && index == len(arrived)-1
		g.Landings = append(g.Landings, Landing{
			Time: next.time, Cost: costs[index], IsLast: endsGame || next.time+longestDelay > seen.LastOfPlay(),
			Lingered: next.LastSeen-next.Last().Time > longestEffect && !sharesStop(seen, next.Track),
			Sank:     costs[index] > 0 && depth > deep+next.Size, Film: filmOf(seen, next.time),
		})
	}
}

// sharesStop reports whether the whole game stood still after a meteorite had stopped.
func sharesStop(seen *recording.Recording, stopped *recording.Track) bool {
	return !slices.ContainsFunc(seen.Tracks(recording.Meteorite), func(other *recording.Track) bool {
		return other.Last().Time > stopped.Last().Time+1 && other.First().Time < stopped.LastSeen-1
	})
}

// arrivalThatCost returns which arrival a life was lost to: one that has not cost any, and else one that has.
func arrivalThatCost(arrived []arrival, costs []int, time float64) int {
	best := -1
	rank := func(index int) float64 {
		switch next := arrived[index]; {
		case next.explains(time) && costs[index] == 0:
			return 3 + 1/(1+math.Abs(next.time-time))
		case !next.isInside && next.from < time && costs[index] == 0: // it has flown on where it is not drawn
			return 2
		case next.explains(time) || next.Flies(time) && next.from < time:
			return 1
		}
		return 0
	}
	for index := range arrived {
		if rank(index) > 0 && (best < 0 || rank(index) > rank(best)) {
			best = index
		}
	}
	return best
}

func livesOf(seen *recording.Recording, lives *counter, unexplained int) *Lives {
	found := &Lives{
		Start: lives.first(), Last: lives.last(), Text: lives.counts[0].text, Shown: 1, Unexplained: unexplained,
	}
	found.Film = filmOf(seen, lives.counts[min(len(lives.counts)-1, 1)].time)
	none := slices.IndexFunc(lives.counts, func(next count) bool { return next.value <= 0 })
	if lives.field != nil && (none < 0 || lives.counts[none].text.String != "") {
		found.Shown = shownShare(seen, lives.field, lastLifeAt(seen, lives))
	}
	if changes := lives.changes(); len(changes) > 0 && changes[len(changes)-1].time+longestDelay/4 < seen.LastOfPlay() {
		found.LastLoss = -changes[len(changes)-1].value
	}
	if none >= 0 {
		found.NoneAt = lives.counts[none].time
		for _, track := range seen.Tracks(recording.Meteorite) {
			found.Overtime = max(found.Overtime, track.Last().Time-lives.counts[none].time)
		}
	}
	return found
}

// lastLifeAt returns when one life was left. A game may then let it blink, or say so in words.
func lastLifeAt(seen *recording.Recording, lives *counter) float64 {
	if arrived := arrivals(seen); lives.first() > 1 && len(arrived) >= lives.first()-1 {
		return arrived[lives.first()-2].time
	}
	return seen.End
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
