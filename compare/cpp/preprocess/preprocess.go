// Package preprocess makes C++ ready for a parser, with no compiler and no system headers. It drops comments,
// takes the side of each #if that Visual Studio's Debug build takes, expands the program's own macros, and
// rewrites what the parser's grammar lacks. Every line keeps its number.
package preprocess

import (
	"maps"
	"slices"
	"strings"

	"missile-command/compare/cpp"
)

// File is a source file.
type File struct {
	Path, Text string

	// These are set by [Run].
	Code     string   // what is left for the parser
	Includes []string // the paths of the given files that it includes
	Macros   []string // the names of those that it uses
}

// Finder returns the path of the file that an #include means, or "". The name has its quotes or angle brackets.
type Finder func(from, name string) string

// Run prepares the files. A header is read as the first file that includes it sees it, so headers should come last.
// Each of defines is NAME or NAME=VALUE.
func Run(files []*File, defines []string, find Finder) {
	p := &preprocessor{find: find, units: map[string]*unit{}}
	for _, file := range files {
		p.units[file.Path] = &unit{File: file, pieces: cut(tokenize(file.Text)), found: map[string]string{}}
	}
	predefined := predefine(defines)
	for _, file := range files {
		if source := p.units[file.Path]; !source.isDone {
			p.macros, p.included = maps.Clone(predefined), map[*unit]bool{}
			p.read(source)
		}
	}
}

func predefine(defines []string) map[string]macro {
	const visualStudio = "_WIN32 _WIN64 _DEBUG _MSC_VER=1940 __cplusplus=202002 _MSVC_LANG=202002 SFML_VERSION_MAJOR=2"
	macros := map[string]macro{}
	for _, define := range append(strings.Fields(visualStudio), defines...) {
		name, value, hasValue := strings.Cut(define, "=")
		if !hasValue {
			value = "1"
		}
		macros[name] = macro{body: tokenize(value)}
	}
	return macros
}

type preprocessor struct {
	find     Finder
	units    map[string]*unit
	expanded int // bytes, in all files

	// These are of the source that is being compiled.
	macros   map[string]macro
	included map[*unit]bool

	used map[string]bool // the macros that the code in hand has used
}

type unit struct {
	*File
	pieces []piece
	found  map[string]string // the answers of the Finder
	isDone bool
}

// piece is one directive, or the code between two.
type piece struct {
	directive string // such as "define", or "" for code
	tokens    []token
}

func cut(tokens []token) (pieces []piece) {
	for len(tokens) > 0 {
		isDirective := tokens[0].text == "#"
		end := 1
		for end < len(tokens) && (!tokens[end].startsLine || !isDirective && tokens[end].text != "#") {
			end++
		}
		if !isDirective {
			pieces = append(pieces, piece{tokens: tokens[:end]})
		} else if end > 1 {
			pieces = append(pieces, piece{tokens[1].text, tokens[2:end]})
		}
		tokens = tokens[end:]
	}
	return pieces
}

// read goes through a file. After the first time, only its macros matter.
func (p *preprocessor) read(file *unit) {
	isFirstTime := !file.isDone
	file.isDone, p.included[file] = true, true
	var code []token
	var open conditions
	used := map[string]bool{}
	for index, piece := range file.pieces {
		p.used = used
		switch {
		case index == 0 && hasGuard(file.pieces): // even a guard that was copied from another header hides nothing
			open.step("if", func() bool { return true })
		case open.step(piece.directive, func() bool { return p.holds(piece) }) || !open.isOn():
		case piece.directive != "":
			p.obey(file, piece)
		case isFirstTime:
			code = append(code, p.expand(piece.tokens, nil)...)
		}
	}
	if isFirstTime {
		file.Code, file.Macros = join(forGrammar(code), 1), slices.Sorted(maps.Keys(used))
		file.pieces = slices.DeleteFunc(file.pieces, func(piece piece) bool { return piece.directive == "" })
	}
}

func hasGuard(pieces []piece) bool {
	return len(pieces) > 1 && pieces[0].directive == "ifndef" && pieces[1].directive == "define" &&
		len(pieces[1].tokens) == 1 && textAt(pieces[0].tokens, 0) == pieces[1].tokens[0].text
}

func (p *preprocessor) obey(file *unit, piece piece) {
	switch name := textAt(piece.tokens, 0); {
	case name == "":
	case piece.directive == "define":
		p.macros[name] = newMacro(piece.tokens[1:])
	case piece.directive == "undef":
		delete(p.macros, name)
	case piece.directive == "include":
		p.include(file, oneLine(piece.tokens))
	}
}

func (p *preprocessor) include(from *unit, name string) {
	path, isKnown := from.found[name]
	if !isKnown {
		path = p.find(from.Path, name)
		from.found[name] = path
	}
	header := p.units[path]
	if header != nil && !isKnown {
		from.Includes = append(from.Includes, path)
	}
	if header != nil && !p.included[header] {
		p.read(header)
	}
}

// holds reports whether the condition of an #if or one of its kin is true. One that cannot be worked out is.
func (p *preprocessor) holds(condition piece) bool {
	if strings.HasSuffix(condition.directive, "def") {
		_, isDefined := p.macros[textAt(condition.tokens, 0)]
		return isDefined != strings.HasSuffix(condition.directive, "ndef")
	}
	tokens := slices.Clone(condition.tokens)
	for index := range tokens {
		if tokens[index].text != "defined" {
			continue
		}
		name := index + 1
		if textAt(tokens, name) == "(" {
			name++
		}
		if _, isDefined := p.macros[textAt(tokens, name)]; isDefined {
			tokens[name].text = "1"
		}
		tokens[index].text = " " // what is left is 1, or a name that counts as 0
	}
	value, isKnown := cpp.Evaluate(oneLine(p.expand(tokens, nil)), func(string) (int, bool) { return 0, true })
	return value != 0 || !isKnown
}
