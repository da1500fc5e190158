package handin

import (
	"cmp"
	"encoding/xml"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/internal/slice"
)

// ProjectFile is what a Visual Studio project says for its Debug configuration, on x64 if it has that.
// Its paths are from the top of the hand-in, with forward slashes and the letter case of the real files.
type ProjectFile struct {
	Path             string
	Sources          []string // those that are compiled, a library's too
	Missing          []string // sources that it would compile, but that were not handed in
	IncludeFolders   []string // only those inside the hand-in
	Defines          []string // each is NAME or NAME=VALUE
	LanguageStandard string   // such as "stdcpp20", or "" for Visual Studio's default
	ConformanceMode  bool

	headers  []string
	excluded []string // sources that it names, but does not compile
}

// element is a part of a project file.
type element struct {
	XMLName                     xml.Name
	Condition, Include, Exclude string    `xml:",attr"`
	Remove                      string    `xml:",attr"`
	Text                        string    `xml:",chardata"`
	Children                    []element `xml:",any"`
}

// mostProjects is far more than one student has.
const mostProjects = 100

// readProjects reads each project file, and a damaged one as far as it goes.
func readProjects(entries []Entry) (projects []*ProjectFile) {
	for _, entry := range entries {
		if !strings.EqualFold(path.Ext(entry.Path), ".vcxproj") || len(projects) == mostProjects {
			continue
		}
		var root element
		text, _ := readText(entry)
		_ = xml.Unmarshal([]byte(text[max(strings.Index(text, "<Project"), 0):]), &root)
		reader := newProjectReader(entry.Path, entries, debugPlatform(root))
		for _, group := range reader.active(root.Children) {
			reader.readGroup(group)
		}
		projects = append(projects, reader.ProjectFile)
	}
	return projects
}

func debugPlatform(root element) string {
	var names []string
	for _, group := range root.Children {
		for _, item := range group.Children {
			names = append(names, strings.ToLower(item.Include))
		}
	}
	if slices.Contains(names, "debug|win32") && !slices.Contains(names, "debug|x64") {
		return "Win32"
	}
	return "x64"
}

type projectReader struct {
	*ProjectFile
	platform string
	solution string            // the folder of the nearest .sln, or else the project's own
	files    map[string]string // the real paths, by their lower case
	folders  map[string]string // the same
	sorted   []string          // the real paths of the sources and headers
}

func newProjectReader(name string, entries []Entry, platform string) projectReader {
	reader := projectReader{
		ProjectFile: &ProjectFile{Path: name}, platform: platform,
		files: map[string]string{}, folders: map[string]string{".": "."},
	}
	for _, entry := range entries {
		folder, _ := path.Split(entry.Path)
		if solutionFile.MatchString(entry.Path) && strings.HasPrefix(name, folder) &&
			len(folder) >= len(reader.solution) {
			reader.solution = cmp.Or(folder, ".")
		}
		if IsSource(entry.Path) {
			reader.files[strings.ToLower(entry.Path)], reader.sorted = entry.Path, append(reader.sorted, entry.Path)
			for _, folder := range foldersOf(entry.Path) {
				reader.folders[strings.ToLower(folder)] = folder
			}
		}
	}
	reader.solution = cmp.Or(reader.solution, path.Dir(name))
	return reader
}

var (
	solutionFile = regexp.MustCompile(`(?i)\.slnx?$`)
	comparison   = regexp.MustCompile(`^\s*'([^']*)'\s*(==|!=)\s*'([^']*)'\s*$`)
	folderMacro  = regexp.MustCompile(`(?i)^\$\((SolutionDir|ProjectDir|MSBuild\w+Directory)\)`)
)

// active returns the elements whose condition holds. Any condition but a plain comparison does.
func (r projectReader) active(elements []element) []element {
	values := strings.NewReplacer("$(Configuration)", "Debug", "$(Platform)", r.platform)
	return slices.DeleteFunc(slices.Clone(elements), func(part element) bool {
		sides := comparison.FindStringSubmatch(values.Replace(part.Condition))
		return sides != nil && strings.EqualFold(sides[1], sides[3]) != (sides[2] == "==")
	})
}

func (r projectReader) readGroup(group element) {
	for _, item := range r.active(group.Children) {
		switch group.XMLName.Local + "/" + item.XMLName.Local {
		case "ItemGroup/ClCompile":
			r.readSources(item)
		case "ItemGroup/ClInclude":
			found, _ := r.match(item.Include)
			r.headers = append(r.headers, found...)
		case "ItemDefinitionGroup/ClCompile":
			for _, setting := range r.active(item.Children) {
				r.readSetting(setting)
			}
		case "PropertyGroup/IncludePath", "PropertyGroup/ExternalIncludePath":
			r.addIncludeFolders(item.Text)
		}
	}
}

func (r projectReader) readSources(item element) {
	isExcluded := false
	for _, setting := range r.active(item.Children) {
		if setting.XMLName.Local == "ExcludedFromBuild" {
			isExcluded = isTrue(setting)
		}
	}
	found, missing := r.match(item.Include)
	if isExcluded {
		r.excluded = append(r.excluded, found...)
		return
	}
	for _, name := range found {
		if !slices.Contains(r.Sources, name) && !IsHeader(name) {
			r.Sources = append(r.Sources, name)
		}
	}
	removed, _ := r.match(item.Exclude + ";" + item.Remove)
	r.Sources = slices.DeleteFunc(r.Sources, func(name string) bool { return slices.Contains(removed, name) })
	r.Missing, r.excluded = append(r.Missing, missing...), append(r.excluded, removed...)
}

func isTrue(setting element) bool { return strings.EqualFold(strings.TrimSpace(setting.Text), "true") }

func (r projectReader) readSetting(setting element) {
	switch setting.XMLName.Local {
	case "AdditionalIncludeDirectories":
		r.addIncludeFolders(setting.Text)
	case "PreprocessorDefinitions":
		isInherited := func(define string) bool {
			return strings.Contains(define, "%(") || strings.Contains(define, "$(")
		}
		r.Defines = append(r.Defines, slices.DeleteFunc(splitList(setting.Text), isInherited)...)
	case "LanguageStandard":
		r.LanguageStandard = strings.TrimPrefix(strings.TrimSpace(setting.Text), "Default")
	case "ConformanceMode":
		r.ConformanceMode = isTrue(setting)
	}
}

func splitList(list string) (items []string) {
	for item := range strings.SplitSeq(list, ";") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

func (r projectReader) addIncludeFolders(list string) {
	for _, written := range splitList(list) {
		folder := r.folders[strings.ToLower(r.resolve(written))]
		if folder != "" && !slices.Contains(r.IncludeFolders, folder) {
			r.IncludeFolders = append(r.IncludeFolders, folder)
		}
	}
}

// resolve turns a path as the project writes it into one from the top of the hand-in.
func (r projectReader) resolve(written string) string {
	written = strings.ReplaceAll(strings.Trim(written, `"`), `\`, "/")
	if unescaped, err := url.PathUnescape(written); err == nil {
		written = unescaped
	}
	start, macro := path.Dir(r.Path), folderMacro.FindString(written)
	if strings.EqualFold(macro, "$(SolutionDir)") {
		start = r.solution
	}
	return path.Join(start, written[len(macro):])
}

// match returns the real files that a list of paths and wildcards names, and the paths that lead to none.
func (r projectReader) match(list string) (found, missing []string) {
	for _, written := range splitList(list) {
		name := r.resolve(written)
		if file := r.files[strings.ToLower(name)]; file != "" {
			found = append(found, file)
		} else if !strings.ContainsAny(name, "*?") {
			missing = append(missing, name)
		} else if pattern, err := wildcardPattern(name); err == nil {
			found = append(found, slice.Filter(r.sorted, pattern.MatchString)...)
		}
	}
	return found, missing
}

func wildcardPattern(name string) (*regexp.Regexp, error) {
	wildcards := strings.NewReplacer(`\*\*/`, `(.*/)?`, `\*\*`, `.*`, `\*`, `[^/]*`, `\?`, `[^/]`)
	return regexp.Compile("(?i)^" + wildcards.Replace(regexp.QuoteMeta(name)) + "$")
}
