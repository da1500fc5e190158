// Package project says how Visual Studio would build and start a hand-in, in the sandbox's terms.
//
// Clang accepts much of Microsoft's C++ by itself, and the stand-in's folder windows has its libraries. The rest is
// rewritten here, token by token, in a copy whose lines keep their numbers.
package project

import (
	"cmp"
	"slices"
	"strings"

	"missile-command/compare/internal/build"
	"missile-command/compare/internal/handin"
)

// systemMacros are those by which code tells that it is built for Windows.
var systemMacros = []string{"_WIN32", "_WIN64", "WIN32", "_MSC_VER"}

// attempt is one way to build a hand-in. Its zero value is the likeliest.
type attempt struct {
	sfml, standard   int // or 0, for what the hand-in suggests
	isForLinux       bool
	addsUnlisted     bool // it also compiles the sources that the project file does not name
	bindsTemporaries bool
}

// description is a project, and how sure we are of its parts.
type description struct {
	build.Project
	isSFMLSure, isStandardSure bool
	newerStandard              int // to try if the code seems to need one
	hasUnlisted                bool
	asksForSystem              bool
}

func describe(archive *handin.Archive, own *handin.HandIn, way attempt) (described description) {
	given := readSettings(archive, own)
	found := newGatherer(archive, own, given.includeFolders)
	described.Sources, described.hasUnlisted = chooseSources(found, own, given, way.addsUnlisted)
	students := found.files.own()

	described.SFML, described.isSFMLSure = sfmlVersion(students, archive)
	described.SFML = cmp.Or(way.sfml, described.SFML)
	described.Standard = cmp.Or(way.standard, given.standard, guessStandard(students))
	if described.SFML == 3 || students.have("<experimental/filesystem>") {
		described.Standard = max(described.Standard, 17)
	}
	described.isStandardSure, described.Permissive = given.isVisualStudio, !given.conforms
	if described.newerStandard = given.newestStandard; !given.isVisualStudio {
		described.newerStandard = 20
	}
	described.asksForSystem = students.have(systemMacros...)
	described.IncludeFolders, described.Defines = given.includeFolders, defines(given, way.isForLinux)
	described.KeepsApart = sharesState(found.files, described.Sources)
	described.Files = rewrite(found.files, described.Standard, way.bindsTemporaries)
	return described
}

// chooseSources loads what to compile, and says whether the project file leaves out one that seems to be needed.
func chooseSources(
	found *gatherer, own *handin.HandIn, given settings, addsUnlisted bool,
) (sources []string, hasUnlisted bool) {
	var unlisted []string
	for _, next := range own.Program.Files {
		if !handin.IsHeader(next.Path) && !slices.Contains(given.sources, next.Path) {
			unlisted = append(unlisted, next.Path)
		}
	}
	names := given.sources
	if !given.isVisualStudio || addsUnlisted {
		names = slices.Concat(names, unlisted)
	}
	for _, name := range names {
		if source := found.load(name); source != nil && !slices.Contains(sources, source.path) {
			sources = append(sources, source.path)
		}
	}
	// A source that another includes, as one with templates may be, is compiled there.
	sources = slices.DeleteFunc(sources, func(name string) bool {
		return found.isIncluded[name] && !slices.Contains(given.sources, name)
	})
	return append(sources, found.librarySources()...), given.isVisualStudio && len(unlisted) > 0
}

func defines(given settings, isForLinux bool) []string {
	if isForLinux {
		own := slices.DeleteFunc(given.defines, func(name string) bool { return slices.Contains(systemMacros, name) })
		return append(own, "__linux__", "__unix__")
	}
	return append(strings.Fields("_WIN32 _WIN64 _MSC_VER=1940 _NATIVE_WCHAR_T_DEFINED _DEBUG"), given.defines...)
}

// rewrite returns the text that clang is given for each file.
func rewrite(all files, standard int, bindsTemporaries bool) map[string]string {
	own := all.own()
	freeNames(own)
	addMain(own)
	rewriteExceptions(own)
	for _, next := range all {
		if next.isOwn {
			rewriteSyntax(next, standard)
		} else {
			makePortable(next)
		}
	}
	if bindsTemporaries {
		bindTemporaries(own)
	}
	texts := map[string]string{}
	for _, next := range all {
		texts[next.path] = next.all.String()
	}
	return texts
}
