package pilot

import (
	"maps"
	"regexp"
	"slices"

	"missile-command/compare/internal/disk"
	"missile-command/compare/internal/machine"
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
		} else if isDetour && len(p.trials.Guide.Menus) > 0 {
			others, known.avoid = append(others, after), append(known.avoid, first.useful[len(first.useful)-1])
		} else if wasWasteful := known.useful == nil && first.wasWasteful(); wasWasteful && after == recording.AtMenu {
			known.useful = first.useful
		} else {
			known.useful = first.useful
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
			if games = append(games, game); index == 0 {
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

// scores plays one game in each run of the program, from an empty list: five fill it, one belongs in it, and one is
// too low. One score has more digits than the others, which shows whether they are sorted as numbers.
func (p *pilot) scores(known lessons) {
	if p.gunnery.speed == 0 {
		return
	}
	emptied, isAltered := p.withEmptyList()
	p.trials.Scores = p.series(emptied, isAltered, known)
	if len(p.trials.Scores) == 0 && isAltered { // it may need a file that is filled in
		p.trials.Scores = p.series(p.Setup.Disk, false, known)
	}
}

func (p *pilot) series(files *disk.Disk, isAltered bool, known lessons) (games []recording.Game) {
	const gamesWithoutFile, mostStalls = 2, 6
	quotas, stalls := []int{4, 11, 3, 7, 6, 5, 1}, 0
	for len(games) < len(quotas) {
		index := len(games)
		setup := p.withSeed(10 + index)
		setup.Disk = files
		game, after, isSound := p.scoredGame(setup, quotas[index], isAltered && index == 0, known)
		if game.After == recording.Unfinished {
			// A round that a landing stalls can only be lost with all three lives, so another quota may do.
			if stalls++; !isSound || stalls > mostStalls {
				break
			}
			for quotas[index]++; slices.Contains(quotas[:index], quotas[index]); {
				quotas[index]++
			}
			continue
		}
		files, game.Files = after, after.Written()
		if games = append(games, game); !isSound || len(game.Files) == 0 && len(games) == gamesWithoutFile {
			break
		}
	}
	return games
}

// scoredGame returns the files as they are when the program has ended, and whether nothing went wrong.
func (p *pilot) scoredGame(
	setup machine.Setup, kills int, isAltered bool, known lessons,
) (game recording.Game, files *disk.Disk, isSound bool) {
	var played *run
	ending := p.experiment("games for the list of high scores", setup, func(r *run) {
		if played, r.isAltered = r, isAltered; p.route.follow(r, 0) {
			game, _ = p.playThrough(r, kills, known)
		}
	})
	return game, played.Disk(), game.Recording != nil && !wasStopped(ending) && (ending.Returned || ending.Crashes == nil)
}

var scoreFile = regexp.MustCompile(`(?i)(score|high|top|best|leader|po[äa]ng|rekord)[^/]*\.(txt|dat|csv|sav|bin)$`)

// withEmptyList returns the hand-in's files, with any list of scores emptied: one that the game has written, or that is so named.
func (p *pilot) withEmptyList() (files *disk.Disk, isAltered bool) {
	files = p.Setup.Disk.Clone()
	var written []string
	for _, game := range p.trials.Repeats {
		written = slices.AppendSeq(written, maps.Keys(game.Files))
	}
	for _, name := range files.Paths() {
		if !slices.Contains(written, name) && !scoreFile.MatchString(name) {
			continue
		}
		if data, _ := files.Read(name); len(data) > 0 {
			files.AddData(name, nil)
			isAltered = true
		}
	}
	return files, isAltered
}
