package project

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/internal/handin"
)

// This file tells from the code which SFML and which C++ it was written for.

// Each phrase is some tokens, parted by commas, that only one version of SFML has.
const (
	phrasesOfSFML2 = `.,type,==,sf,::,Event .,type,==,Event Event,event,; Event,e,; Event,ev,; Event,evt,; Event,event,{
		.,mouseButton .,mouseMove key,.,code .,intersects .,left,+ .,top,+ sf,::,Uint8 sf,::,Uint32
		sf,::,Int32 sf,::,Quads sf,::,NonCopyable .,setLoop Mouse,::,Left Keyboard,::,Escape
		Keyboard,::,Space font,.,loadFromFile`
	phrasesOfSFML3 = `getIf ->,is,< .,is,< openFromFile findIntersection sf,::,degrees sf,::,radians sf,::,Angle
		setLooping pollEvent,(,) VideoMode,(,{ .,size,.,x .,size,.,y`
)

var (
	majorVersion = regexp.MustCompile(`#define\s+SFML_VERSION_MAJOR\s+(\d)`)
	namedVersion = regexp.MustCompile(`(?i)sfml[-_ ]v?([23])\b|sfml-graphics(?:-d)?-([23])\.dll`)
)

// sfmlVersion goes by the code, and then by the copy of SFML that came with it. It is sure if the code has
// signs of one version only.
func sfmlVersion(own files, archive *handin.Archive) (version int, isSure bool) {
	count := func(phrases string) (found int) {
		for phrase := range strings.FieldsSeq(phrases) {
			if own.read(strings.Split(phrase, ",")...) {
				found++
			}
		}
		return found
	}
	two, three := count(phrasesOfSFML2), count(phrasesOfSFML3)
	switch {
	case two > 0 && own.have("SFML_VERSION_MAJOR"): // it is written for both
		return 2, true
	case own.read("pollEvent", "(", ")") && own.have("getIf", "is"):
		return 3, true
	case two > three:
		return 2, three == 0
	case three > two:
		return 3, two == 0
	}
	return cmp.Or(copiedVersion(archive), 2), false
}

// copiedVersion returns the version of the SFML in the hand-in, or 0.
func copiedVersion(archive *handin.Archive) int {
	for _, entry := range archive.Entries {
		found := namedVersion.FindStringSubmatch(entry.Path)
		if strings.HasSuffix(entry.Path, "SFML/Config.hpp") {
			text, _ := readText(entry)
			found = majorVersion.FindStringSubmatch(text)
		}
		if found != nil && slices.Contains(found, "3") {
			return 3
		} else if found != nil {
			return 2
		}
	}
	return 0
}

// guessStandard is for code with no project file. The course's starter has C++20, which accepts most older code.
func guessStandard(own files) int {
	switch {
	case own.have("<print>", "<expected>"):
		return 23
	case own.have("random_shuffle", "auto_ptr", "bind1st", "bind2nd", "unary_function", "binary_function"):
		return 14
	}
	return 20
}
