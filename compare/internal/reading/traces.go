package reading

import (
	"regexp"

	"missile-command/compare/cpp"
)

// Reading cannot show that an extra works, but it can show that there is no trace of one.

var (
	menuWord  = regexp.MustCompile(`(?i)men[uy]|title|lobby|welcome|start_?(screen|state|scene)|^".*(start|play|spela|press|click|new game|begin)`)
	roundWord = regexp.MustCompile(`(?i:wave|level|stage|runda|våg|nivå)|Round|ROUND|(^|[^a-z])round`)
	scoreWord = regexp.MustCompile(`(?i)score|points|po[äa]ng|kills|top_?(5|five)`)
	fileWord  = regexp.MustCompile(`fstream|fopen|FILE|filesystem|CreateFile|freopen`)
)

// MayHaveMenu reports whether there is any trace of a menu.
func (c Code) MayHaveMenu() bool { return c.Has(menuWord) }

// MenuPlaces returns some code that is about a menu.
func (c Code) MenuPlaces() []cpp.Place { return c.placesNamed(menuWord) }

// MayHaveRounds reports whether there is any trace of rounds.
func (c Code) MayHaveRounds() bool { return c.Has(roundWord) }

// RoundPlaces returns some code that is about rounds.
func (c Code) RoundPlaces() []cpp.Place { return c.placesNamed(roundWord) }

// MayHaveScore reports whether there is any trace of a score.
func (c Code) MayHaveScore() bool { return c.Has(scoreWord) }

// ScorePlaces returns some code that is about a score.
func (c Code) ScorePlaces() []cpp.Place { return c.placesNamed(scoreWord) }

// MayUseFiles reports whether there is any trace of reading or writing a file.
func (c Code) MayUseFiles() bool { return c.Has(fileWord) }

// FilePlaces returns some code that is about reading or writing a file.
func (c Code) FilePlaces() []cpp.Place { return c.placesNamed(fileWord) }

func (c Code) placesNamed(word *regexp.Regexp) (places []cpp.Place) {
	for _, function := range c.Functions {
		if word.MatchString(function.FullName()) {
			places = append(places, c.head(function.Place))
		}
	}
	for variable := range c.Variables() {
		if word.MatchString(variable.Name) || word.MatchString(variable.Type.Name) {
			places = append(places, variable.Place)
		}
	}
	return firstFew(places)
}
