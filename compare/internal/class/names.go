package class

import (
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/internal/handin"
)

// This file reads the names of folders, in English and Swedish.

var (
	word = regexp.MustCompile(`\p{Lu}*[\p{Ll}\p{Lo}\p{M}]+|\p{Lu}+|\d+`)

	sideWord = regexp.MustCompile(`^(old|older|backups?|bak|copy|previous|gamla|gammalt?|kopia|` +
		`tests?|testing|tools?|examples?|samples?|demos?|bench|benchmarks?|starter|scratch|replay)$`)
	workWord = regexp.MustCompile(`^(missile?s?|(missile?)?command|mc|game|` +
		`spel(et)?|proje[ck]t(et)?|assignment|uppgift|` +
		`inl[aä]mning|submission|hand|in|lab+|laboration|part|del|final|slut|new|nya?|latest|first|second|try|` +
		`attempt|försök|v|ver|version|fixed|work|my|mitt|sfml|cpp|dv|oop|src|source|code|kod|include|app|lib|` +
		`main|master|win(dows)?|linux|mac|vs|console|application|with|without|extras?|grade|betyg|base)$`)
	// A number tells students apart after these, or if it is as long as a student's own.
	studentNumber = regexp.MustCompile(`(?i)(student|elev|gr(ou|up)p|team|hand-?in)[-_ ]*\d+|^\pL?\d{5,}$`)
)

func words(name string) (all []string) {
	for _, one := range word.FindAllString(name, -1) {
		all = append(all, strings.ToLower(one))
	}
	return all
}

// isBesideAGame is true of what a student keeps beside their game: a backup, tests, a library or a build.
func isBesideAGame(name string) bool {
	return handin.IsForeign(name) || slices.ContainsFunc(words(name), sideWord.MatchString)
}

// owner returns what in a name may say whose it is: "anna" for Anna_MissileCommand_v2, and "" for Lab 3.
func owner(name string) string {
	if number := studentNumber.FindString(name); number != "" {
		return strings.ToLower(number)
	}
	if handin.IsForeign(name) {
		return ""
	}
	isOfTheWork := func(one string) bool {
		return workWord.MatchString(one) || sideWord.MatchString(one) || '0' <= one[0] && one[0] <= '9'
	}
	return strings.Join(slices.DeleteFunc(words(name), isOfTheWork), " ")
}
