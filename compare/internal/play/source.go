package play

import (
	"regexp"
	"slices"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/play/frames"
	"missile-command/compare/internal/play/judge"
	"missile-command/compare/internal/play/pilot"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/roles"
)

// This file has what playing takes from the code.

var (
	keyInCode   = regexp.MustCompile(`Keyboard::(?:Key::|Scan::|Scancode::)?(\w+)`)
	notAKey     = regexp.MustCompile(`^([a-z].*|Key|Scan|Scancode|Unknown|\w+Count)$`)
	soundClass  = regexp.MustCompile(`^(Sound|SoundBuffer)$`)
	windowStyle = regexp.MustCompile(`Style::(Close|Titlebar|None|Fullscreen)`)
	resizable   = regexp.MustCompile(`Style::(Resize|Default)`)
)

func contains(program *cpp.Program, pattern *regexp.Regexp) bool {
	return slices.ContainsFunc(program.Files, func(file *cpp.File) bool { return pattern.MatchString(file.Text) })
}

// testedKeys returns the keys that the code tests, and whether it also tests one that the pilot does not know.
func testedKeys(program *cpp.Program) (keys []pilot.Key, hasOthers bool) {
	for _, file := range program.Files {
		for _, name := range keyInCode.FindAllStringSubmatch(file.Text, -1) {
			if key, found := pilot.KeyNamed(name[1]); !found {
				hasOthers = hasOthers || !notAKey.MatchString(name[1])
			} else if !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
	}
	return keys, hasOthers
}

// kinds says what the objects of each class are on the screen.
func kinds(classes roles.Classes) map[string]frames.Kind {
	byName := map[string]frames.Kind{}
	if projectile := classes.Of(roles.Projectile); projectile != nil {
		byName[projectile.Name] = frames.Projectile
	}
	for role, kind := range map[roles.Role]frames.Kind{roles.Explosion: frames.Explosion, roles.Missile: frames.Missile, roles.Meteorite: frames.Meteorite, roles.Tower: frames.Tower} {
		if class := classes.Of(role); class != nil {
			for _, derived := range class.Descendants() {
				if derived == class || !classes.Has(derived) {
					byName[derived.Name] = max(byName[derived.Name], kind)
				}
			}
		}
	}
	return byName
}

// traced returns the classes that have a kind, with their bases.
func traced(program *cpp.Program, kinds map[string]frames.Kind) machine.Classes {
	classes := machine.Classes{}
	for name := range kinds {
		classes[name] = nil
		for _, base := range program.Find(name, "").Ancestors()[1:] {
			classes[name] = append(classes[name], base.Name)
		}
	}
	return classes
}

func describe(program *cpp.Program) judge.Source {
	_, otherKeys := testedKeys(program)
	return judge.Source{
		HasSound: program.Has(soundClass), FixedSize: contains(program, windowStyle) && !contains(program, resizable), OtherKeys: otherKeys,
		Quote: func(fault machine.Line) result.Evidence {
			if program.File(fault.File) == nil || fault.Line == 0 {
				return result.Evidence{File: fault.File, Line: fault.Line}
			}
			return result.Quote(program, cpp.Place{File: fault.File, Line: fault.Line, Last: fault.Line}, 1)
		},
	}
}
