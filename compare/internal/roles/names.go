package roles

import (
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"missile-command/compare/cpp"
)

// otherNames returns what students call a role besides its own name, in lower case, the likeliest first.
func otherNames(role Role) []string {
	return strings.Fields(map[Role]string{
		Tower:       "turret cannon canon torn kanon missilelauncher launcher missilebase battery silo",
		Projectile:  "projektil",
		Meteorite:   "meteor meteoroid meteorit asteroid comet komet enemymissile",
		Missile:     "rocket raket missil playermissile bullet",
		Explosion:   "blast",
		SceneObject: "gameobject entity object",
		Scene:       "scen",
		Menu:        "mainmenu startmenu meny menuscreen menustate mainmenustate menuscene startscreen titlescreen",
		Game:        "battle gameplay playstate gamemanager spel",
		Rounds:      "round roundmanager wave wavemanager wavemngr storm spawner",
		HighScores:  "highscore topfive scorefile scoreboard scoremanager leaderboard",
	}[role])
}

var (
	decoration = regexp.MustCompile(`^(I|C|My|Abstract|Base)([A-Z][a-z])`)
	lastWord   = regexp.MustCompile(`[A-Z][a-z]+$`)
)

// A nameTest is one way in which a class's name can fit a role.
type nameTest struct {
	why  string
	fits func(name string, role Role) bool
}

// nameTests returns the tests, the surest first.
func nameTests() []nameTest {
	return []nameTest{
		{"by its name", func(name string, role Role) bool { return plain(name) == plain(string(role)) }},
		{"by a near spelling", func(name string, role Role) bool { return isNear(plain(name), plain(string(role))) }},
		{"by a name that means the same", func(name string, role Role) bool {
			return slices.ContainsFunc(otherNames(role), func(other string) bool { return isNear(plain(name), other) })
		}},
		{"by the end of its name", func(name string, role Role) bool {
			return slices.Contains([]Role{Tower, Missile, Meteorite}, role) &&
				isNear(plain(lastWord.FindString(name)), plain(string(role)))
		}},
	}
}

// plain returns "projectile" for "game::IProjectile".
func plain(name string) string {
	return strings.ToLower(strings.ReplaceAll(decoration.ReplaceAllString(cpp.LastPart(name), "$2"), "_", ""))
}

// isNear allows one wrong letter in four, but not the first: a Power is no Tower.
func isNear(name, wanted string) bool {
	const lettersPerMistake, mostMistakes = 4, 2
	allowed := min((len(wanted)-1)/lettersPerMistake, mostMistakes)
	return name != "" && name[0] == wanted[0] && levenshtein.ComputeDistance(name, wanted) <= allowed
}
