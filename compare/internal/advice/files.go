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
	loads       = regexp.MustCompile(`^(load|open)FromFile$`)
	extracts    = regexp.MustCompile(`^\(\s*[A-Za-z_]\w*\s*>>`)
)

// scoreWriters yields each call that empties a score file, with its function.
func (s *search) scoreWriters() iter.Seq2[*cpp.Function, cpp.Action] {
	return func(yield func(*cpp.Function, cpp.Action) bool) {
		for function, call := range s.Actions(cpp.Call) {
			empties := matches(truncates, call.Text) && len(call.Arguments) > 0 ||
				call.Name == "open" && strings.HasSuffix(s.TypeOf(function, call.Target).Name, "ofstream")
			if empties && !matches(appends, call.Text) && s.isScoreFile(function, call) && !yield(function, call) {
				return
			}
		}
	}
}

// isScoreFile goes by the names of the function and the file, and by what is written to a file or read from one.
func (s *search) isScoreFile(in *cpp.Function, use cpp.Action) bool {
	isOfScores := func(transfer cpp.Action) bool {
		isFile := strings.HasSuffix(s.TypeOf(in, firstName(transfer.Target)).Name, "fstream")
		return isFile && matches(aboutScores, s.withLocals(in, transfer.Text))
	}
	return aboutScores.MatchString(in.FullName()+s.withLocals(in, use.Text)) || in.Does(cpp.Operation, isOfScores)
}

func scoresRewrittenInPlace(s *search) {
	for _, call := range s.Actions(cpp.Call) {
		if call.Name == "rename" {
			return
		}
	}
	for function, call := range s.scoreWriters() {
		s.report(call.Place, "%s empties the file before it has written anything new.", function.FullName())
	}
}

// scoresNotCut finds a writer that goes through a whole list, which nothing ever shortens.
func scoresNotCut(s *search) {
	for function, call := range s.scoreWriters() {
		index := slices.IndexFunc(function.Locals, func(local cpp.Variable) bool {
			return local.Line >= call.Line && s.TypeOf(function, local.Value).InContainer
		})
		if index < 0 || function.Does(cpp.Break, func(cpp.Action) bool { return true }) {
			continue
		}
		element := function.Locals[index]
		list, _, _ := s.Lookup(function, element.Value)
		isCut := func(other *cpp.Function) bool {
			isRelated := other == function || slices.Contains(other.Words, element.Value) && list.Access != ""
			return isRelated && shortens(other)
		}
		isOwnList := list.Access != "" || slices.ContainsFunc(function.Locals, func(local cpp.Variable) bool {
			return local.Name == list.Name && local.Value == ""
		})
		if isOwnList && !slices.ContainsFunc(s.Functions, isCut) {
			s.report(element.Place, "%s writes all of %s, and nothing shortens it.", function.FullName(), element.Value)
		}
	}
}

func shortens(function *cpp.Function) bool {
	return function.Calls("resize", "erase", "erase_if", "pop_back", "min") ||
		function.Does(cpp.Operation, func(test cpp.Action) bool {
			return strings.HasSuffix(test.Target, "size()") && (test.Name == "<" || test.Name == "<=")
		})
}

func scoresStopAtBadLine(s *search) {
	for function, test := range s.Actions(cpp.Test) {
		isLoop := test.Inside != nil && test.Inside.Kind == cpp.Loop && test.Inside.Text == test.Text
		if !isLoop || !extracts.MatchString(test.Text) || !s.isScoreFile(function, test) {
			continue
		}
		isNumber := func(name string) bool { return strings.Contains(s.TypeOf(function, name).Name, "int") }
		names := cpp.Names(test.Text)
		if strings.HasSuffix(s.TypeOf(function, names[0]).Name, "fstream") && slices.ContainsFunc(names[1:], isNumber) {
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
		if strings.HasPrefix(path, `"`) && !strings.HasPrefix(path, `"/`) && !strings.Contains(path, ":") {
			s.report(call.Place, "%s loads %s.", function.FullName(), path)
			return
		}
	}
}
