package advice

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/cpp"
)

// This file has the rules about files.

var (
	aboutScores = regexp.MustCompile(`(?i)score|top_?(5|five)`)
	truncates   = regexp.MustCompile(`ofstream|ios(_base)?::(out|trunc)`)
	appends     = regexp.MustCompile(`::(app|ate)\b`)
	shortens    = regexp.MustCompile(`resize|erase|pop_back|\bmin\b|size\(\)\s*<=?[^<]`)
	loads       = regexp.MustCompile(`^(load|open)FromFile$`)
	extracts    = regexp.MustCompile(`^\(\s*[A-Za-z_]\w*\s*>>`)
)

// scoreWriters yields each call that empties a score file, with its function.
func (s *search) scoreWriters() iter.Seq2[*cpp.Function, cpp.Action] {
	return func(yield func(*cpp.Function, cpp.Action) bool) {
		for function, call := range s.Actions(cpp.Call) {
			empties := truncates.MatchString(call.Text) && len(call.Arguments) > 0 ||
				call.Name == "open" && strings.HasSuffix(s.TypeOf(function, call.Target).Name, "ofstream")
			if empties && !appends.MatchString(call.Text) && aboutScores.MatchString(function.FullName()+function.Body) && !yield(function, call) {
				return
			}
		}
	}
}

func scoresRewrittenInPlace(s *search) {
	for _, call := range s.Actions(cpp.Call) {
		if call.Name == "rename" {
			return
		}
	}
	for function, call := range s.scoreWriters() {
		s.report(call.Place, "%s empties the file before it has written the new list.", function.FullName())
	}
}

// scoresNotCut finds a writer that goes through a whole list, which nothing ever shortens.
func scoresNotCut(s *search) {
	for function, call := range s.scoreWriters() {
		index := slices.IndexFunc(function.Locals, func(local cpp.Variable) bool {
			return local.Line >= call.Line && s.TypeOf(function, local.Value).InContainer
		})
		if index < 0 || strings.Contains(function.Body, "break") {
			continue
		}
		element := function.Locals[index]
		list, _, _ := s.Lookup(function, element.Value)
		isCut := func(other *cpp.Function) bool {
			isRelated := other == function || cpp.Mentions(other.Body, element.Value) && list.Access != ""
			return isRelated && shortens.MatchString(other.Body)
		}
		isOwnList := list.Access != "" || slices.ContainsFunc(function.Locals, func(local cpp.Variable) bool { return local.Name == list.Name && local.Value == "" })
		if isOwnList && !slices.ContainsFunc(s.Functions, isCut) {
			s.report(element.Place, "%s writes all of %s, and nothing shortens it.", function.FullName(), element.Value)
		}
	}
}

func scoresStopAtBadLine(s *search) {
	for function, test := range s.Actions(cpp.Test) {

		if !extracts.MatchString(test.Text) || test.Inside == nil || test.Inside.Text != test.Text || !aboutScores.MatchString(function.FullName()+function.Body) {
			continue
		}
		isNumber := func(name string) bool { return strings.Contains(s.TypeOf(function, name).Name, "int") }
		if names := cpp.Names(test.Text); strings.HasSuffix(s.TypeOf(function, names[0]).Name, "fstream") && slices.ContainsFunc(names[1:], isNumber) {
			s.report(test.Place, "The loop in %s ends at the first line that does not fit.", function.FullName())
		}
	}
}

func workingDirectory(s *search) {
	for function, call := range s.Actions(cpp.Call) {
		if !loads.MatchString(call.Name) || len(call.Arguments) == 0 {
			continue
		}
		path := call.Arguments[0]
		isChecked := slices.ContainsFunc(function.Actions, func(test cpp.Action) bool { return test.Kind == cpp.Test && strings.Contains(test.Text, call.Text) })
		if strings.HasPrefix(path, `"`) && !strings.HasPrefix(path, `"/`) && !strings.Contains(path, ":") {
			s.report(call.Place, "%s loads %s%s.", function.FullName(), path, map[bool]string{false: ", and goes on if that fails"}[isChecked])
			return
		}
	}
}
