package project

import (
	"encoding/xml"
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
	folder         string
	sources        []string // in lower case, as are the next
	excluded       []string
	includeFolders []string
	defines        []string
	standard       int // or 0 if it is not known
	conforms       bool
}

// readSettings reads the Visual Studio project that has most of the student's sources, or else their CMakeLists.txt.
func readSettings(archive *handin.Archive, own *handin.HandIn) (best settings) {
	isOwn := map[string]bool{}
	for _, next := range own.Program.Files {
		isOwn[strings.ToLower(next.Path)] = true
	}
	most := 0
	for _, entry := range archive.Entries {
		if !strings.EqualFold(path.Ext(entry.Path), ".vcxproj") {
			continue
		}
		text, _ := readText(entry)
		read := readProjectFile(path.Dir(entry.Path), text)
		listed := slices.DeleteFunc(slices.Clone(read.sources), func(name string) bool { return !isOwn[name] })
		if len(listed) > most {
			best, most = read, len(listed)
		}
	}
	if !best.isVisualStudio {
		best.standard = cmakeStandard(archive, own)
	}
	return best
}

// element is any part of a project file.
type element struct {
	XMLName   xml.Name
	Include   string    `xml:",attr"`
	Condition string    `xml:",attr"`
	Text      string    `xml:",chardata"`
	Children  []element `xml:",any"`
}

// values returns the text of each element with a name, at any depth, that holds in a configuration.
func (e element) values(name, configuration string) (values []string) {
	if strings.Contains(e.Condition, "$(Configuration)") && !strings.Contains(e.Condition, "'"+configuration+"'") &&
		!strings.Contains(e.Condition, "'Debug'") {
		return nil
	}
	if e.XMLName.Local == name {
		return []string{strings.TrimSpace(e.Text)}
	}
	for _, child := range e.Children {
		values = append(values, child.values(name, configuration)...)
	}
	return values
}

// configuration returns the Debug build in which the student has set SFML up, and x64 before others.
func (e element) configuration() string {
	for _, name := range []string{"Debug|x64", "Debug|Win32", "Release|x64", "Release|Win32"} {
		if strings.Contains(strings.ToLower(strings.Join(e.values("AdditionalDependencies", name), ";")), "sfml") {
			return name
		}
	}
	return "Debug|x64"
}

func readProjectFile(folder, text string) settings {
	var root element
	// A damaged file counts as far as it can be read.
	_ = xml.Unmarshal([]byte(text[max(strings.Index(text, "<Project"), 0):]), &root)
	configuration := root.configuration()
	list := func(name string) []string {
		return strings.FieldsFunc(strings.Join(root.values(name, configuration), ";"), func(letter rune) bool {
			return letter == ';' || letter == '\n'
		})
	}
	read := settings{isVisualStudio: true, folder: folder, standard: 14}
	for _, name := range list("LanguageStandard") {
		read.standard = max(read.standard, standardIn(strings.ReplaceAll(name, "latest", "23")))
	}
	read.conforms = slices.Contains(list("ConformanceMode"), "true") ||
		read.standard >= 20 && !slices.Contains(list("ConformanceMode"), "false")
	read.defines = slices.DeleteFunc(list("PreprocessorDefinitions"), func(define string) bool {
		return !definition.MatchString(define) || define == "NDEBUG"
	})
	if slices.Contains(list("CharacterSet"), "Unicode") {
		read.defines = append(read.defines, "UNICODE", "_UNICODE")
	}
	for _, name := range slices.Concat(list("AdditionalIncludeDirectories"), list("IncludePath")) {
		if name = inHandIn(folder, name); name != "" {
			read.includeFolders = append(read.includeFolders, name)
		}
	}
	for _, group := range root.Children {
		read.addSources(group.Children, configuration)
	}
	return read
}

var definition = regexp.MustCompile(`^\w+(=[^$%\\]*)?$`)

func (s *settings) addSources(items []element, configuration string) {
	for _, item := range items {
		name := strings.ToLower(inHandIn(s.folder, item.Include))
		isExcluded := slices.Contains(item.values("ExcludedFromBuild", configuration), "true")
		switch {
		case item.Include == "" || name == "" || handin.IsHeader(name):
		case item.XMLName.Local == "ClCompile" && !isExcluded:
			s.sources = append(s.sources, name)
		default:
			s.excluded = append(s.excluded, name)
		}
	}
}

var projectFolder = regexp.MustCompile(`^\$\((ProjectDir|SolutionDir|MSBuildProjectDirectory)\)`)

// inHandIn returns the path that a project file in some folder means, or "" if it leads outside the hand-in.
func inHandIn(folder, name string) string {
	name = projectFolder.ReplaceAllString(strings.TrimSpace(name), "./")
	name = path.Join(folder, strings.ReplaceAll(name, `\`, "/"))
	if strings.ContainsAny(name, "$%:") || strings.HasPrefix(name, "..") {
		return ""
	}
	return name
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
	case year > 20 && year < 98:
		return 23
	}
	return 14
}
