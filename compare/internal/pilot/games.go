package pilot

import (
	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/recording"
)

// This file has the experiments that play whole games.

// wholeGames finds the way back to the menu, and then uses it. What ends the
// program, or skips the menu, is avoided in the next try.
func (p *pilot) wholeGames() {
	const mostTries = 7
	if !p.finale.comes {
		return
	}
	var known lessons
	var others []recording.Outcome
	quotas := []int{2, 4, 1}
	for range mostTries {
		games, first := p.repeats(quotas, known)
		if len(games) == 0 {
			return
		}
		after := games[0].After
		if p.trials.Repeats == nil || after == recording.AtMenu || after == recording.GaveUp {
			p.trials.Repeats = games
		}
		isDetour := (after == recording.InNewGame || after == recording.ProgramEnds) && len(first.useful) > 0
		if games[len(games)-1].After == recording.Unfinished && quotas[0] != 1 {
			quotas, p.trials.Repeats = []int{1, 2, 1}, games // a landing may stall a round
			continue
		}
		if isDetour && len(p.trials.Guide.Menus) > 0 {
			others = append(others, after)
			known.avoid = append(known.avoid, first.useful[len(first.useful)-1])
			continue
		}
		foundMenuByTrial := known.useful == nil && first.wasWasteful() && after == recording.AtMenu
		known.useful = first.useful
		if !foundMenuByTrial {
			break
		}
	}
	p.trials.Repeats[0].Others = others
	if p.trials.Repeats[0].After != recording.AtMenu {
		known.avoid = nil
	}
	p.scores(known)
}

// repeats plays a game for each quota in one run. It also returns how the first was left.
// It stops after that one if it took trial and error, which may have changed something.
func (p *pilot) repeats(quotas []int, known lessons) (games []recording.Game, first lessons) {
	p.inGame("several games in a row", 1, func(r *run) {
		for index, kills := range quotas {
			if index > 0 && !p.route.follow(r, r.guide.MenuOn(r.screen())) {
				games = append(games, recording.Game{Recording: r.seen, Refused: r.Running() || r.seen.Exited})
				return
			}
			game, learned := p.playThrough(r, kills, known)
			games = append(games, game)
			if index == 0 {
				first = learned
			}
			if game.After != recording.AtMenu || known.useful == nil && first.wasWasteful() {
				return
			}
		}
	})
	return games, first
}

// playThrough shoots some meteorites down, loses, and leaves.
func (p *pilot) playThrough(r *run, kills int, known lessons) (recording.Game, lessons) {
	r.names++
	p.newHunter(r, tactics{quota: kills}).hunt(2*longestGame, func() bool {
		return p.finale.isUnknown && r.seen.Calm() > 1 && observe.CountLandings(r.seen) >= p.finale.landings
	})
	if p.finale.isUnknown {
		r.playFor(longestCalm)
		r.endIfCalm()
	}
	if !r.seen.HasEnded() {
		return recording.Game{Recording: r.seen}, lessons{}
	}
	return p.leave(r, known)
}
