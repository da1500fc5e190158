package project

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"missile-command/compare/internal/handin"
)

// settings is what a project file says about the Debug build.
type settings struct {
	isVisualStudio bool
	sources        []string
	includeFolders []string
	defines        []string
	conforms       bool
	standard       int // or 0 if it is not known
	newestStandard int // of any build, since the student may have set up and used only that one
}

var (
	definition   = regexp.MustCompile(`^\w+(=[^\\\n]*)?$`)
	standardName = regexp.MustCompile(`stdcpp(\d\d|latest)`)
)

// readSettings reads the game's Visual Studio project, or else its CMakeLists.txt.
func readSettings(archive *handin.Archive, own *handin.HandIn) settings {
	project := own.Project
	if project == nil {
		return settings{standard: cmakeStandard(archive, own)}
	}
	read := settings{
		isVisualStudio: true, sources: project.Sources, includeFolders: project.IncludeFolders,
		standard: standardIn(project.LanguageStandard),
	}
	read.conforms = project.ConformanceMode || read.standard >= 20
	read.defines = slices.DeleteFunc(slices.Clone(project.Defines), func(define string) bool {
		return !definition.MatchString(define)
	})
	index := slices.IndexFunc(archive.Entries, func(entry handin.Entry) bool { return entry.Path == project.Path })
	text, _ := readText(archive.Entries[index])
	if strings.Contains(text, "<CharacterSet>Unicode") {
		read.defines = append(read.defines, "UNICODE", "_UNICODE")
	}
	for _, name := range standardName.FindAllString(text, -1) {
		read.newestStandard = max(read.newestStandard, standardIn(name))
	}
	return read
}

var (
	cmakeSetting = regexp.MustCompile(`(?m)^[^#\n]*(?:CXX_STANDARD\s+|cxx_std_|std[=:](?:c|gnu)\+\+)(\d\d)`)
	twoDigits    = regexp.MustCompile(`\d\d`)
)

// cmakeStandard returns the highest standard that a CMakeLists.txt above the student's code asks for, or 0.
func cmakeStandard(archive *handin.Archive, own *handin.HandIn) (standard int) {
	for _, entry := range archive.Entries {
		folder, name := path.Split(entry.Path)
		if name != "CMakeLists.txt" || !strings.HasPrefix(own.Program.Files[0].Path, folder) {
			continue
		}
		text, _ := readText(entry)
		for _, found := range cmakeSetting.FindAllStringSubmatch(text, -1) {
			standard = max(standard, standardIn(found[1]))
		}
	}
	return standard
}

// standardIn returns the nearest standard that we have to the one that a text names.
func standardIn(text string) int {
	switch year, _ := strconv.Atoi(twoDigits.FindString(text)); {
	case year == 17 || year == 20:
		return year
	case year > 20 && year < 98, strings.HasSuffix(text, "latest"):
		return 23
	}
	return 14
}
