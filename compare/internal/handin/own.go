package handin

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/internal/result"
)

// This file tells the student's own sources from the rest, by their paths alone.

var (
	sourceFile = regexp.MustCompile(`(?i)\.(cpp|cc|cxx|c\+\+|hpp|hh|hxx|h|inl|ipp|tpp)$`)
	headerFile = regexp.MustCompile(`(?i)\.(h\w*|inl|ipp|tpp)$`)
	zipFile    = regexp.MustCompile(`(?i)\.(zip|rar|7z)$`)

	buildFolder   = regexp.MustCompile(`(?i)^(build([-_].*)?|out|bin|obj|int|x64|x86|debug|release|cmake-build-.*|CMakeFiles)$`)
	libraryFolder = regexp.MustCompile(`(?i)^((3rd|third)[-_ ]?party|extern(als?)?|ext(libs)?|vendor|_?deps|dependencies|packages|vcpkg.*|` +
		`(sfml|imgui(-sfml)?|boost|cereal|glm|nlohmann|box2d|tgui|thor|entt|catch2|googletest)([-_ ]?v?\d.*|-master|-main)?)$`)
	libraryFile = regexp.MustCompile(`(?i)^(json|stb_\w+|im(gui|stb|config).*|catch(_amalgamated)?|doctest|tinyxml2?|pugi\w+|glad|miniaudio)\.\w+$`)
	licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying)(\.\w+)?$`)
	projectFile = regexp.MustCompile(`(?i)^(main\.\w+|.*\.sln|.*\.vcxproj)$`)
)

const (
	aLibrary     = "a library"
	aBuildFolder = "a build folder"
)

// IsSource reports whether a file is C++, by its name.
func IsSource(name string) bool { return sourceFile.MatchString(name) }

// IsHeader reports whether a source file is one to include, and not to compile.
func IsHeader(name string) bool { return headerFile.MatchString(name) }

func hasForeignName(folder string) bool {
	return buildFolder.MatchString(folder) || libraryFolder.MatchString(folder)
}

// folderFacts is what a folder holds.
type folderFacts struct {
	sources    int // at any depth
	hasProject bool
	hasListed  bool // a source that a project file names
	hasLicence bool // this and the next are about the folder's own files
	isSFML     bool
	isCMakes   bool
}

// ownSources returns the student's own source files, and notes on the rest.
func ownSources(entries []Entry, listed map[string]bool) (own []Entry, leftOut []result.Note) {
	folders := surveyFolders(entries, listed)
	for _, entry := range entries {
		if zipFile.MatchString(entry.Path) {
			leftOut = append(leftOut, note(entry.Path, "an archive inside the hand-in, which is not opened"))
		}
		if !sourceFile.MatchString(entry.Path) {
			continue
		}
		switch foreign := foreignPart(entry.Path, folders); {
		case foreign.Path == "":
			own = append(own, entry)
		case !slices.Contains(leftOut[max(len(leftOut)-1, 0):], foreign):
			leftOut = append(leftOut, foreign)
		}
	}
	return own, leftOut
}

func surveyFolders(entries []Entry, listed map[string]bool) map[string]folderFacts {
	folders := map[string]folderFacts{}
	for _, entry := range entries {
		folder, name := path.Dir(entry.Path), path.Base(entry.Path)
		facts := folders[folder]
		facts.hasLicence = facts.hasLicence || licenceFile.MatchString(name)
		facts.isSFML = facts.isSFML || path.Base(folder) == "SFML" && (name == "Config.hpp" || name == "Graphics.hpp")
		facts.isCMakes = facts.isCMakes || name == "CMakeCache.txt"
		folders[folder] = facts
		isSource, isProject := sourceFile.MatchString(name), projectFile.MatchString(name)
		for _, outer := range append(foldersOf(entry.Path), ".") {
			facts := folders[outer]
			facts.hasProject = facts.hasProject || isProject
			if isSource {
				facts.sources++
				facts.hasListed = facts.hasListed || listed[strings.ToLower(entry.Path)]
			}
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

// foreignPart returns the outermost part of a file's path that is not the
// student's own, or an empty note. A folder with all of the code in it is the
// student's, whatever it is called. Nor is one a build folder by its name alone
// if a project file names code in it.
func foreignPart(file string, folders map[string]folderFacts) result.Note {
	for _, folder := range foldersOf(file) {
		switch facts, name := folders[folder], path.Base(folder); {
		case facts.isSFML:
			return note(folder+"/", aLibrary)
		case facts.sources == folders["."].sources:
		case buildFolder.MatchString(name) && (!facts.hasListed || facts.isCMakes) || facts.isCMakes && !facts.hasProject:
			return note(folder+"/", aBuildFolder)
		case libraryFolder.MatchString(name) || facts.hasLicence && !facts.hasProject:
			return note(folder+"/", aLibrary)
		}
	}
	if libraryFile.MatchString(path.Base(file)) || strings.HasPrefix(path.Base(file), "CMakeCXXCompilerId") {
		return note(file, aLibrary)
	}
	return result.Note{}
}
