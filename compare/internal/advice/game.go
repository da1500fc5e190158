package advice

import (
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/roles"
)

// This file has the rules about mistakes in this assignment's game.

func zeroVector(s *search) {
	for _, function := range s.Functions {
		divides := slices.ContainsFunc(function.Actions, func(action cpp.Action) bool {
			return action.Name == "/" || action.Name == "/="
		})
		isGuarded := function.Calls("max", "fmax") || function.Does(cpp.Test, func(cpp.Action) bool { return true })
		if strings.HasPrefix(strings.ToLower(function.Name), "normali") && divides && !isGuarded {
			s.report(function.Place, "%s divides by the length without testing it.", function.FullName())
		}
	}
}

var (
	flownFarEnough = regexp.MustCompile(`(?s)(?i:dist|length).*>=?.*(?i:dist|length)`)
	aTarget        = regexp.MustCompile(`(?i)target|dest|goal|end`)
	asksForTarget  = regexp.MustCompile(`(?i)^get_?(target|dest)`)
)

func overshoot(s *search) {
	for _, call := range s.Actions(cpp.Call) {
		if call.Target != "" && asksForTarget.MatchString(call.Name) { // so the blast can be put there
			return
		}
	}
	for function, test := range s.Actions(cpp.Test) {
		if s.roles.Of(roles.Missile).IsA(function.Class) && matches(flownFarEnough, test.Text) &&
			!endsOnTarget(function) {
			s.report(test.Place, "%s notices only afterwards that the missile has flown far enough.",
				function.FullName())
		}
	}
}

func endsOnTarget(function *cpp.Function) bool {
	return function.Calls("min") || slices.ContainsFunc(function.Actions, func(action cpp.Action) bool {
		places := action.Name == "setPosition" || action.Name == "=" && aPosition.MatchString(action.Target)
		return places && len(action.Arguments) > 0 && aTarget.MatchString(firstName(withoutThis(action.Arguments[0])))
	})
}

var (
	aClock    = regexp.MustCompile(`Clock$|time_point`)
	aCooldown = regexp.MustCompile(`(?i)cool|reload|shoot|shot|fire($|[^w])`)
)

func wallClockCooldown(s *search) {
	for _, class := range s.Classes {
		for _, field := range class.Fields {
			isTowers := class == s.roles.Of(roles.Tower) && !strings.Contains(strings.ToLower(field.Name), "anim")
			if aClock.MatchString(field.Type.Name) && (isTowers || aCooldown.MatchString(field.Name)) {
				s.report(field.Place, "%s times its shots with %s.", class.Name, field.Name)
			}
		}
	}
}

var (
	readsMouse  = regexp.MustCompile(`Mouse::getPosition|mouseButton\.x`)
	aboutMenus  = regexp.MustCompile(`(?i)men[uy]|button|hover`)
	fixedWindow = regexp.MustCompile(`^(Close|Titlebar|Fullscreen|Resized)$`)
)

func rawMousePixels(s *search) {
	for function, call := range s.Actions(cpp.Call) {
		if call.Name == "mapPixelToCoords" && !aboutMenus.MatchString(function.FullName()) {
			return
		}
	}
	if s.Has(fixedWindow) || s.roles.Of(roles.Missile) == nil {
		return
	}
	for function, action := range s.Actions(cpp.Call, cpp.Assign) {
		if matches(readsMouse, action.Text) && !aboutMenus.MatchString(function.FullName()) {
			s.report(action.Place, "%s takes the mouse's place in pixels, and never converts it.", function.FullName())
			return
		}
	}
}

var (
	pauseKey  = regexp.MustCompile(`::(Escape|P)\b`)
	playState = regexp.MustCompile(`(?i)::(in_?game|play(ing)?|game|running)$`)
)

// keySkipsReset finds "if (state == Play) state = Pause; else state = Play;" in a program with more states than these.
func keySkipsReset(s *search) {
	for function, action := range s.Actions(cpp.Assign) {
		value, block := action.Arguments[0], action.Inside
		isElse := block != nil && block.Kind == cpp.Else
		if !isElse || !playState.MatchString("::"+value) || !action.Under(pauseKey, cpp.Then) {
			continue
		}
		tests := 0
		for outer := range action.Blocks(cpp.Then, cpp.Else) {
			isOtherCase := strings.HasPrefix(outer.Text, "case ") && !pauseKey.MatchString(outer.Text)
			if isOtherCase || cpp.Mentions(outer.Text, withoutThis(action.Target)) {
				tests++
			}
		}
		hasMoreStates := slices.ContainsFunc(s.Enums, func(enum cpp.Enum) bool {
			return len(enum.Values) > 2 && slices.Contains(enum.Values, cpp.LastPart(value))
		})
		if tests == 1 && strings.Contains(block.Text, "== "+value) && hasMoreStates {
			s.report(action.Place, "In %s, the key sets %s from every state but that one.", function.FullName(), value)
		}
	}
}

var (
	noLives = regexp.MustCompile(`(?i)(li[fv]es?\w*|health)(\(\))?\s*(<=\s*0|==\s*0|<\s*1)|` +
		`!\s*[\w.>-]*player[\w.>-]*alive|player[\w.>-]*dead`)
	skyIsClear = regexp.MustCompile(`(?i)(enem|met[ei]or|rema[i]?n)[\w.>-]*(\(\))?\s*(==\s*0|<=\s*0)|` +
		`(enem|met[ei]or)\w*\.empty|(round|wave)\w*(won|clear|over|done|complete)`)
)

func roundBeforeLives(s *search) {
	for function, test := range s.Actions(cpp.Test) {
		block := test.Inside
		if block != nil && block.Kind == cpp.Else && matches(noLives, test.Text) && matches(skyIsClear, block.Text) {
			s.report(test.Place, "%s tests the lives only if %s is false.", function.FullName(), block.Text)
		}
	}
}

var (
	aReset   = regexp.MustCompile(`(?i)reset|restart|new_?game|start_?game`)
	aRemoval = regexp.MustCompile(`(?i)clear|erase|remove|release`)
)

// leftovers finds a program that takes the meteorites away between two games, but nothing else.
func leftovers(s *search) {
	missile, meteorite := s.roles.Of(roles.Missile), s.roles.Of(roles.Meteorite)
	if missile == nil || meteorite == nil {
		return
	}
	var found *cpp.Action
	for function, call := range s.Actions(cpp.Call) {
		if !aRemoval.MatchString(call.Name) || !aReset.MatchString(function.Name) && !call.Under(noLives, cpp.Then) {
			continue
		}
		code := s.withLocals(function, call.Text)
		held := s.TypeOf(function, call.Target).Class
		if cpp.Mentions(code, meteorite.Name) || held == meteorite {
			found = &call
		} else if cpp.Mentions(code, missile.Name) || missile.IsA(held) || held == s.roles.Of(roles.Scene) {
			return
		}
	}
	if found != nil {
		s.report(found.Place, "Between two games, only objects of %s are removed.", meteorite.Name)
	}
}

var (
	roundCounter = regexp.MustCompile(`(?i)^(m_?)?(current_?)?(round|wave)_?(number|nr|count)?$`)
	roundText    = regexp.MustCompile(`(?i)^L?".*(round|wave|level|stage|runda|våg|nivå)`)
)

func roundNotAnnounced(s *search) {
	if s.Has(roundText) {
		return
	}
	for variable := range s.Variables() {
		if roundCounter.MatchString(variable.Name) && !s.showsARound() {
			s.report(variable.Place, "The game counts rounds in %s, but no text has its number, "+
				"or the word round, wave or level.", variable.Name)
			return
		}
	}
}

var aboutRounds = regexp.MustCompile(`[rR]ound|[wW]ave`)

// showsARound reports whether a round's number is turned into text, under whatever word.
func (s *search) showsARound() bool {
	for _, action := range s.Actions(cpp.Call, cpp.Operation) {
		makesText := slices.Contains([]string{"to_string", "to_wstring", "format", "snprintf", "<<"}, action.Name)
		if makesText && matches(aboutRounds, strings.Join(action.Arguments, " ")) {
			return true
		}
	}
	return false
}
