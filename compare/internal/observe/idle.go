package observe

import (
	"math"
	"slices"

	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/slice"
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

// LosesLives reports whether the lives were seen to go down.
func (g IdleGame) LosesLives() bool { return g.Lives != nil && g.Lives.Last < g.Lives.Start }

// unseenCosts counts the landings at the very end, whose cost the screen did not get to show.
func (g IdleGame) unseenCosts() int {
	return len(slice.Filter(g.Landings, func(landing Landing) bool { return landing.IsLast && landing.Cost == 0 }))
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
			game.End = &End{Film: filmOf(seen, moment)} // the lives came back, with no end between the games
			lives.counts = lives.counts[:again+1]
			arrived = slice.Filter(arrived, func(next arrival) bool { return next.from < moment })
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

// lateLandings returns those that came when the last missile's blast was surely over. It leaves
// out any that ended together, since a game may clear or freeze the sky when a life is lost.
func lateLandings(seen *recording.Recording, guide recording.Guide) []Landing {
	const surelyOver = 3
	game, quiet := idleGame(seen, guide), 0.0
	if game.Lives == nil || game.Lives.Unexplained > 0 || game.End != nil && !game.LosesLives() {
		return nil
	}
	for _, missile := range seen.Tracks(recording.Missile) {
		quiet = max(quiet, missile.Last().Time+surelyOver)
	}
	return slice.Filter(game.Landings, func(landing Landing) bool {
		together := slice.Filter(game.Landings, func(other Landing) bool {
			return math.Abs(other.Time-landing.Time) < atOnce
		})
		return landing.Time > quiet && len(together) == 1
	})
}

// A life may be taken so long after the landing, when its explosion is over.
const longestDelay = 1.2

func (a arrival) explains(time float64) bool {
	return a.from <= time && time <= max(a.time, min(a.Last().Time, a.time+longestDelay))+longestDelay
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
