package check

import (
	"regexp"

	"missile-command/compare/internal/result"
	"missile-command/compare/internal/roles"
)

// Reading cannot show that an extra works, but it can show that there is no trace of one.

var (
	menuWord  = regexp.MustCompile(`(?i)men[uy]|title|lobby|welcome|start_?(screen|state|scene)|^".*(start|play|spela|press|click|new game|begin)`)
	roundWord = regexp.MustCompile(`(?i:wave|level|stage|runda|våg|nivå)|Round|ROUND|(^|[^a-z])round`)
	scoreWord = regexp.MustCompile(`(?i)score|points|po[äa]ng|kills|top_?(5|five)`)
	fileWord  = regexp.MustCompile(`fstream|fopen|FILE|filesystem|CreateFile|freopen`)
)

func (s Subject) attempted(trace *regexp.Regexp, reason string) result.Judgement {
	if s.Has(trace) {
		return s.needsPlaying()
	}
	return s.absent(trace, "Not attempted: "+reason)
}

func menuAttempted(s Subject) result.Judgement {
	return s.attempted(menuWord, `no name or text in the code has a word such as "menu", "start" or "play".`)
}

func roundsAttempted(s Subject) result.Judgement {
	return s.attempted(roundWord, `no name or text in the code has a word such as "round", "wave" or "level".`)
}

func scoreAttempted(s Subject) result.Judgement {
	return s.attempted(scoreWord, `no name or text in the code has a word such as "score" or "points".`)
}

func fileAttempted(s Subject) result.Judgement {
	return s.attempted(fileWord, "the code opens no file with fstream or fopen.")
}

func towersAttempted(s Subject) result.Judgement {
	if s.Roles.Of(roles.Tower) != nil || towerType(s).Verdict != result.NotMet {
		return s.needsPlaying()
	}
	return s.notMet("Not attempted: there is no tower yet (E1).")
}
