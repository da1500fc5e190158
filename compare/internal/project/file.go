package project

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"missile-command/compare/internal/handin"
	"missile-command/compare/internal/slice"
	"missile-command/internal/storage"
	"missile-command/internal/textfile"
)

const largestSource = 8 * storage.MiB // a library may be one header

// file is our copy of a source or header.
type file struct {
	path       string
	isOwn      bool // the student wrote it, and it is no part of a library
	isUnmarked bool // it is UTF-8 with no byte order mark, which Visual Studio takes for Windows-1252
	all        tokens
	code       tokens   // all outside the directives
	directives []tokens // each from its #
}

func newFile(name, text string) *file {
	made := &file{path: name, all: split(text)}
	for index, next := range made.all[:len(made.all)-1] {
		switch next.directive {
		case 0:
			made.code = append(made.code, next)
		case index + 1:
			made.directives = append(made.directives, tokens{next})
		default:
			last := &made.directives[len(made.directives)-1]
			*last = append(*last, next)
		}
	}
	markScopes(made.code)
	return made
}

// readFile returns nil for a file that cannot be read. The compiler will say that it is missing.
func readFile(entry handin.Entry) *file {
	text, data := readText(entry)
	if data == nil {
		return nil
	}
	read := newFile(entry.Path, text)
	read.isUnmarked = utf8.Valid(data) && !bytes.HasPrefix(data, []byte("\uFEFF"))
	return read
}

// readText returns a file's text and its bytes, or nothing if it cannot be read.
func readText(entry handin.Entry) (text string, data []byte) {
	if entry.Size > largestSource || entry.Size < 0 {
		return "", nil
	}
	data, err := entry.Read()
	if err == nil {
		text, err = textfile.Decode(data)
	}
	if err != nil {
		return "", nil
	}
	return text, data
}

// includes returns the token of each header's name, with its quotes or angles.
func (f *file) includes() (names tokens) {
	for _, directive := range f.directives {
		if directive.is(1, "include") && headerName.MatchString(directive.at(2)) {
			names = append(names, directive[2])
		}
	}
	return names
}

// files is some of a hand-in's files.
type files []*file

func (f files) own() files {
	return slice.Filter(f, func(next *file) bool { return next.isOwn })
}

// have reports whether any token is one of some texts.
func (f files) have(texts ...string) bool {
	return slices.ContainsFunc(f, func(next *file) bool { return next.all.has(texts...) })
}

// count returns the number of places in the code that pass a test.
func (f files) count(test func(code tokens, index int) bool) (count int) {
	for _, next := range f {
		for index := range next.code {
			if test(next.code, index) {
				count++
			}
		}
	}
	return count
}

// read reports whether some texts follow each other anywhere in the code.
func (f files) read(texts ...string) bool {
	return f.count(func(code tokens, index int) bool { return code.reads(index, texts...) }) > 0
}
