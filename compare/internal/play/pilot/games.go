package pilot

import (
	"path"
	"regexp"

	"missile-command/compare/internal/play/frames"
)

// This file has the experiments that play whole games.

// repeatsAndScores finds the way back to the menu, and then uses it. An action that
// ends the program, or that skips the menu, is avoided in the next try.
func (p *pilot) repeatsAndScores() {
	const mostTries = 4
	var avoid []string
	for range mostTries {
		games := p.repeats(avoid)
		if len(games) == 0 {
			break
		}
		first := games[0]
		if p.trials.Repeats == nil || first.After == frames.AtMenu || first.After == frames.GaveUp {
			p.trials.Repeats = games
		}
		if first.After == frames.AtMenu || first.By == "" || len(p.route.menus) == 0 {
			break
		}
		avoid = append(avoid, first.By)
	}
	if p.missileSpeed > 0 {
		p.scores(avoid)
	}
}

// repeats plays three games in one run. It keeps a missile in the air, to see whether the next game has it.
func (p *pilot) repeats(avoid []string) (games []frames.Game) {
	const wanted = 3
	p.inGame("several games in a row", 1, func(r *run) {
		for goesOn := true; goesOn; {
			for end := r.Frame.Time + longestGame; r.Frame.Time < end && !r.hasEnded(); r.waitFor(0.3, r.hasEnded) {
				if r.isPlaying() {
					r.click(r.at(float64(len(r.recording.Clicks)%2), 0).Scale(0.99))
				}
			}
			games = append(games, p.finish(r, avoid))
			goesOn = len(games) < wanted && games[len(games)-1].After == frames.AtMenu
			if goesOn && !p.route.follow(r, p.route.menuIndex(r.Frame)) {
				games, goesOn = append(games, frames.Game{Recording: r.recording, Refused: !r.isBroken()}), false
			}
		}
		r.closeWindow()
	})
	return games
}

// finish leaves a game that has been played, and returns all of it.
func (p *pilot) finish(r *run, avoid []string) (game frames.Game) {
	if r.hasEnded() {
		game.After, game.By = p.route.leave(r, avoid)
	}
	game.Recording = r.recording
	return game
}

var scoreFile = regexp.MustCompile(`(?i)(score|high|top|best|leader|po[äa]ng)[^/]*\.(txt|dat|csv|sav)$`)

// scores plays one game in each run of the program, from an empty list.
func (p *pilot) scores(avoid []string) {
	disk := p.Setup.Disk.Clone()
	for _, name := range disk.Paths() {
		if scoreFile.MatchString(name) {
			disk.AddData(name, nil)
		}
	}
	for index, kills := range []int{2, 6, 3, 7, 5, 4, 1} {
		var game frames.Game
		p.experiment(frames.DuringScores, index+1, disk, func(r *run) {
			if !p.route.follow(r, 0) {
				return
			}
			hunter := p.newHunter(r)
			hunter.quota = kills
			hunter.hunt(2*longestGame, func() bool { return false })
			if r.hasEnded() && kills == 1 {
				r.wait(0.2)
				p.photograph(r, frames.PictureOfLowScore)
			}
			game = p.finish(r, avoid)
			r.closeWindow()
			disk = r.Disk()
		})
		game.Files = map[string]string{}
		for name, data := range disk.Written() {
			game.Files[path.Base(name)] = string(data)
		}
		if _, hasScore := frames.Score(game.Play()); game.After == frames.Unfinished || !hasScore {
			return
		}
		p.trials.Scores = append(p.trials.Scores, game)
	}
}
