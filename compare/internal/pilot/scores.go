package pilot

import (
	"maps"
	"regexp"
	"slices"

	"missile-command/compare/internal/disk"
	"missile-command/compare/internal/recording"
)

// This file has the games for the list of high scores. Each is a run of its own, with the files of the run before.

// scoredGame says how to play one of them.
type scoredGame struct {
	files     *disk.Disk
	seed      int
	kills     int
	isAltered bool
	typing    typing
}

// scores starts from an empty list: five games fill it, one belongs in it, and one is too low.
// One score has more digits than the others, which shows whether they are sorted as numbers.
func (p *pilot) scores(known lessons) {
	if p.gunnery.speed == 0 {
		return
	}
	emptied, isAltered := p.withEmptyList()
	games, files := p.series(emptied, isAltered, known)
	if len(games) == 0 && isAltered { // it may need a file that is filled in
		games, files = p.series(p.Setup.Disk, false, known)
	}
	p.trials.Scores = games
	if slices.ContainsFunc(games, func(game recording.Game) bool { return game.GaveName }) {
		p.trials.AfterSpace = p.carelessName(files, known)
	}
}

func (p *pilot) series(files *disk.Disk, isAltered bool, known lessons) ([]recording.Game, *disk.Disk) {
	const gamesWithoutFile, mostStalls = 2, 6
	var games []recording.Game
	quotas, stalls := []int{4, 11, 3, 7, 6, 9, 1}, 0
	for len(games) < len(quotas) {
		index := len(games)
		plan := scoredGame{files: files, seed: 10 + index, kills: quotas[index], isAltered: isAltered && index == 0}
		game, after, isSound := p.playScored(plan, known)
		if game.After == recording.Unfinished {
			// A round that a landing stalls can only be lost with all three lives, so another quota may do.
			stalls++
			if !isSound || stalls > mostStalls {
				break
			}
			quotas[index]++
			for slices.Contains(quotas[:index], quotas[index]) {
				quotas[index]++
			}
			continue
		}
		files = after
		games = append(games, game)
		if !isSound || len(game.Files) == 0 && len(games) == gamesWithoutFile {
			break
		}
	}
	return games, files
}

// carelessName puts a name with a space into the list. It returns the files after one more game has read them.
func (p *pilot) carelessName(files *disk.Disk, known lessons) map[string][]byte {
	plan := scoredGame{files: files, seed: 20, kills: 12, typing: typing{erases: true, addsSpace: true}}
	game, files, isSound := p.playScored(plan, known)
	if !isSound {
		plan.typing.erases = false
		game, files, isSound = p.playScored(plan, known)
	}
	if !isSound || !game.GaveName {
		return nil
	}
	game, _, isSound = p.playScored(scoredGame{files: files, seed: 21, kills: 1}, known)
	if !isSound {
		return nil
	}
	return game.Files
}

// playScored returns the files as they are when the program has ended, and whether nothing went wrong.
func (p *pilot) playScored(plan scoredGame, known lessons) (game recording.Game, files *disk.Disk, isSound bool) {
	name, setup := "games for the list of high scores", p.withSeed(plan.seed)
	setup.Disk = plan.files
	if plan.typing.erases {
		name = "a game whose name was erased with Backspace and typed again"
	}
	var played *run
	ending := p.experiment(name, setup, func(r *run) {
		played, r.isAltered, r.typing = r, plan.isAltered, plan.typing
		if p.route.follow(r, 0) {
			game, _ = p.playThrough(r, plan.kills, known)
		}
	})
	game.Files = played.Disk().Written()
	endedWell := !wasStopped(ending) && (ending.Returned || ending.Crashes == nil)
	return game, played.Disk(), game.Recording != nil && endedWell
}

var scoreFile = regexp.MustCompile(`(?i)(score|high|top|best|leader|po[äa]ng|rekord)[^/]*\.(txt|dat|csv|sav|bin)$`)

// withEmptyList returns the hand-in's files, with any list of scores emptied:
// one that the game has written, or that is so named.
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
