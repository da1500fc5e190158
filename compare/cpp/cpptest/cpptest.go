// Package cpptest makes small C++ programs for tests.
package cpptest

import (
	"strings"
	"testing"

	"missile-command/compare/cpp"
	"missile-command/compare/cpp/parse"
)

// Program returns the model of one file, game.cpp.
func Program(t testing.TB, text string) *cpp.Program {
	t.Helper()
	part, err := parse.File("game.cpp", text)
	if err != nil {
		t.Fatal(err)
	}
	return parse.Join([]*cpp.Program{part})
}

// Edit replaces the first of each pair of texts by the second. It fails the test if one is not there.
func Edit(t testing.TB, text string, pairs ...string) string {
	t.Helper()
	for index := 0; index < len(pairs); index += 2 {
		if !strings.Contains(text, pairs[index]) {
			t.Fatalf("there is no %q to replace", pairs[index])
		}
		text = strings.ReplaceAll(text, pairs[index], pairs[index+1])
	}
	return text
}
