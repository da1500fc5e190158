package handin

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/internal/result"
	"missile-command/compare/internal/slice"
)

// This file tells the student's own sources from libraries and build folders.

var (
	sourceFile = regexp.MustCompile(`(?i)^\.(cpp|cc|cxx|c\+\+|ixx|cppm|cxxm|mpp|hpp|hh|hxx|h|inl|ipp|tpp)$`)
	headerFile = regexp.MustCompile(`(?i)^\.(h\w*|inl|ipp|tpp)$`)

	// A student may give these names to a folder of their own.
	buildFolder = regexp.MustCompile(`(?i)^(build([-_].*)?|out|bin|obj|int|x64|x86|debug|release|cmake-build-.*)$`)
	otherFolder = regexp.MustCompile(`(?i)^((3rd|third)[-_ ]?party|extern(als?)?|ext(libs)?|vendor|_?deps|` +
		`dependencies|packages)$`)

	libraryFolder = regexp.MustCompile(`(?i)^(vcpkg.*|(sfml|imgui(-sfml)?|boost|cereal|glm|nlohmann|box2d|tgui|thor|` +
		`entt|catch2|googletest)([-_ ]?v?\d.*|-master|-main)?)$`)
	libraryFile = regexp.MustCompile(`(?i)^(json|stb_\w+|im(gui|stb|config).*|catch(_amalgamated)?|doctest|tinyxml2?|` +
		`pugi\w+|glad|miniaudio)\.\w+$`)
	licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying)(\.\w+)?$`)
	projectFile = regexp.MustCompile(`(?i)^(main\.\w+|.*\.slnx?|.*\.vcxproj)$`)
)

const (
	aLibrary     = "a library"
	aBuildFolder = "a build folder"
)

// IsHeader reports whether a source file is one to include, and not to compile.
func IsHeader(name string) bool { return headerFile.MatchString(path.Ext(name)) }

// IsSource reports whether a file is C++, by its name.
func IsSource(name string) bool { return sourceFile.MatchString(path.Ext(name)) }

func hasForeignName(folder string) bool {
	return buildFolder.MatchString(folder) || otherFolder.MatchString(folder) || libraryFolder.MatchString(folder)
}

// folderFacts is what a folder holds.
type folderFacts struct {
	sources    int // at any depth
	hasProject bool
	hasLicence bool // this and the next are about the folder's own files
	isSFML     bool
	isCMakes   bool
}

func surveyFolders(entries []Entry) map[string]folderFacts {
	folders := map[string]folderFacts{}
	for _, entry := range entries {
		folder, name := path.Dir(entry.Path), path.Base(entry.Path)
		facts := folders[folder]
		facts.hasLicence = facts.hasLicence || licenceFile.MatchString(name)
		facts.isSFML = facts.isSFML || path.Base(folder) == "SFML" && (name == "Config.hpp" || name == "Graphics.hpp")
		facts.isCMakes = facts.isCMakes || name == "CMakeCache.txt"
		folders[folder] = facts
		sources, isProject := oneIf(IsSource(name)), projectFile.MatchString(name)
		for _, outer := range append(foldersOf(entry.Path), ".") {
			facts := folders[outer]
			facts.hasProject, facts.sources = facts.hasProject || isProject, facts.sources+sources
			folders[outer] = facts
		}
	}
	return folders
}

// foldersOf returns "a" and "a/b" for "a/b/c".
func foldersOf(file string) (folders []string) {
	for index, letter := range file {
		if letter == '/' {
			folders = append(folders, file[:index])
		}
	}
	return folders
}

// sorter sorts the sources of a hand-in. Names decide where they are sure, and else what the files have in them.
type sorter struct {
	finder
	sources []Entry
	folders map[string]folderFacts
	texts   *texts
	isOwn   map[string]bool // folders that looked foreign, but are not
}

// sorted is a hand-in's sources, sorted by whose they are.
type sorted struct {
	sources []Entry // the student's own
	leftOut []result.Note
}

func ownSources(entries []Entry, projects []*ProjectFile, texts *texts) (own sorted) {
	sources := slice.Filter(entries, func(entry Entry) bool { return IsSource(entry.Path) })
	s := sorter{newFinder(sources, projects), sources, surveyFolders(entries), texts, map[string]bool{}}
	for hasAdopted := true; hasAdopted; {
		hasAdopted = s.adoptFolders()
	}
	isSingleHeaderLibrary := s.singleHeaderTest()
	for _, source := range sources {
		foreign, _ := s.foreignPart(source.Path)
		if foreign.Path == "" && isSingleHeaderLibrary(source) {
			foreign = note(source.Path, aLibrary)
		}
		if foreign.Path == "" {
			own.sources = append(own.sources, source)
			continue
		}
		own.leftOut = append(own.leftOut, foreign)
	}
	own.leftOut = slices.Compact(own.leftOut)
	return own
}

// foreignPart returns the outermost part of a file's path that does not look like the student's own, or an
// empty note. A folder with all of the code in it is the student's, whatever it is called.
func (s sorter) foreignPart(file string) (part result.Note, isSure bool) {
	for _, folder := range foldersOf(file) {
		switch facts, name := s.folders[folder], path.Base(folder); {
		case facts.isSFML:
			return note(folder+"/", aLibrary), true
		case facts.sources == s.folders["."].sources || s.isOwn[folder+"/"]:
		case facts.isCMakes && !facts.hasProject || name == "CMakeFiles":
			return note(folder+"/", aBuildFolder), true
		case buildFolder.MatchString(name):
			return note(folder+"/", aBuildFolder), facts.isCMakes
		case libraryFolder.MatchString(name):
			isOnlyAName := strings.EqualFold(name, "sfml") && !s.folders[folder+"/include/SFML"].isSFML
			return note(folder+"/", aLibrary), !isOnlyAName
		case otherFolder.MatchString(name) || facts.hasLicence && !facts.hasProject:
			return note(folder+"/", aLibrary), false
		}
	}
	if libraryFile.MatchString(path.Base(file)) {
		return note(file, aLibrary), true
	}
	return result.Note{}, false
}

// adoptFolders marks the folders in doubt that hold the student's code, and reports whether there were any.
func (s sorter) adoptFolders() (hasAdopted bool) {
	needed := s.needed()
	for _, source := range s.sources {
		part, isSure := s.foreignPart(source.Path)
		if part.Path == "" || isSure || s.isSurelyForeign(source.Path, part.Path) {
			continue
		}
		text := s.texts.of(source)
		isLicensed := hasLicence(text) || s.isLicensedInForeignFolder(source.Path)
		if hasGameClass(text) || needed[source.Path] && (!isLicensed || s.includesOwn(source)) {
			s.isOwn[part.Path], hasAdopted = true, true
		}
	}
	return hasAdopted
}

func (s sorter) isLicensedInForeignFolder(file string) bool {
	isForeign := false
	for _, folder := range foldersOf(file) {
		isForeign = isForeign || otherFolder.MatchString(path.Base(folder))
		if isForeign && s.folders[folder].hasLicence {
			return true
		}
	}
	return false
}

// isSurelyForeign reports whether a file would be left out even if the folder in doubt were the student's.
func (s sorter) isSurelyForeign(file, folder string) bool {
	s.isOwn[folder] = true
	defer delete(s.isOwn, folder)
	_, isSure := s.foreignPart(file)
	return isSure
}

func (s sorter) looksOwn(file string) bool {
	part, _ := s.foreignPart(file)
	return file != "" && part.Path == ""
}

// needed returns the files that a project compiles, that own code includes, or that go with an own header.
func (s sorter) needed() map[string]bool {
	needed, stems := map[string]bool{}, map[string]bool{}
	for _, project := range s.projects {
		for _, name := range project.Sources {
			needed[name] = true
		}
	}
	for _, source := range slice.Filter(s.sources, func(source Entry) bool { return s.looksOwn(source.Path) }) {
		stems[stem(source.Path)] = true
		for _, name := range includedNames(s.texts.of(source)) {
			needed[s.find(source.Path, name)] = true
		}
	}
	for _, source := range s.sources {
		needed[source.Path] = needed[source.Path] || !IsHeader(source.Path) && stems[stem(source.Path)]
	}
	return needed
}

func stem(file string) string {
	return strings.ToLower(strings.TrimSuffix(path.Base(file), path.Ext(file)))
}

// includesOwn is never true of a library, which knows nothing of the game.
func (s sorter) includesOwn(source Entry) bool {
	return slices.ContainsFunc(includedNames(s.texts.of(source)), func(name string) bool {
		found := s.find(source.Path, name)
		return found != source.Path && s.looksOwn(found)
	})
}

// singleHeaderTest returns a test for a header that stands alone, has nothing of the game, and is either
// very long or has a licence, while the student's own sources have none.
func (s sorter) singleHeaderTest() func(Entry) bool {
	const longestOwnHeader = 200_000 // bytes
	stems, areOwnLicensed := map[string]bool{}, true
	for _, source := range s.sources {
		if !IsHeader(source.Path) && s.looksOwn(source.Path) {
			stems[stem(source.Path)] = true
			areOwnLicensed = areOwnLicensed && hasLicence(s.texts.of(source))
		}
	}
	return func(source Entry) bool {
		if !IsHeader(source.Path) || stems[stem(source.Path)] {
			return false
		}
		text := s.texts.of(source)
		isLong := len(text) > longestOwnHeader && source.Size <= largestSource
		return (isLong || !areOwnLicensed && hasLicence(text)) && !hasGameClass(text) && !s.includesOwn(source)
	}
}

var gameClass = regexp.MustCompile(`(class|struct)\s[\w\s]*(` + strings.Join(gameWords(), "|") + `)[^;()]*\{`)

// gameWords returns what is in the names of this assignment's classes, and of no library's.
func gameWords() []string {
	return []string{"Tower", "Missil", "Meteor", "Metior", "Projectile", "SceneObject"}
}

func hasGameClass(text string) bool {
	return containsAny(text, gameWords()...) && gameClass.MatchString(text)
}

func hasLicence(text string) bool {
	return containsAny(strings.ToLower(text), "spdx-license", "permission is hereby granted", "public domain",
		"licensed under", "distributed under", "released under", "redistribution and use", "provided 'as-is'",
		"mit license", "general public license")
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}
