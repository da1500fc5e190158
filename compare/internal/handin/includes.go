package handin

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/internal/slice"
)

var includeLine = regexp.MustCompile(`^\s*#\s*include\s*(["<][^">]+[">])`)

// includedNames returns what a text's #include lines name, with quotes or angle brackets, on either side of an #if.
func includedNames(text string) (names []string) {
	for line := range strings.Lines(text) {
		if strings.Contains(line, "include") {
			if found := includeLine.FindStringSubmatch(line); found != nil {
				names = append(names, found[1])
			}
		}
	}
	return names
}

// finder finds the file that an #include means, as Visual Studio does: letter case and slashes do not matter.
type finder struct {
	paths    map[string][]string // by the file's own name, in lower case
	projects []*ProjectFile
}

func newFinder(entries []Entry, projects []*ProjectFile) finder {
	paths := map[string][]string{}
	for _, entry := range entries {
		name := strings.ToLower(path.Base(entry.Path))
		paths[name] = append(paths[name], entry.Path)
	}
	return finder{paths, projects}
}

// find looks beside the file, then in the project's include folders, and then for the nearest path that ends so.
func (f finder) find(from, written string) string {
	name := path.Clean(strings.ReplaceAll(strings.Trim(written, `"<>`), `\`, "/"))
	candidates := f.paths[strings.ToLower(path.Base(name))]
	if strings.HasPrefix(written, "<") { // <time.h> is the system's, even if the student has a Time.h
		candidates = slice.Filter(candidates, func(file string) bool { return path.Base(file) == path.Base(name) })
	}
	folders := []string{path.Dir(from)}
	for _, project := range f.projects {
		if len(candidates) > 1 && (slices.Contains(project.Sources, from) || slices.Contains(project.headers, from)) {
			folders = append(folders, project.IncludeFolders...)
		}
	}
	for _, folder := range folders {
		isThere := func(file string) bool { return strings.EqualFold(file, path.Join(folder, name)) }
		if index := slices.IndexFunc(candidates, isThere); index >= 0 {
			return candidates[index]
		}
	}
	best, end := "", "/"+strings.ToLower(strings.TrimLeft(name, "./"))
	for _, file := range candidates {
		if strings.HasSuffix("/"+strings.ToLower(file), end) && (best == "" || compareNearness(from, file, best) < 0) {
			best = file
		}
	}
	return best
}

// compareNearness puts first the path that shares more folders with from, and then one that is no old copy.
func compareNearness(from, a, b string) int {
	rank := func(file string) []int {
		shared := slice.Filter(foldersOf(file), func(folder string) bool { return strings.HasPrefix(from, folder+"/") })
		return []int{-len(shared), oneIf(oldName.MatchString(file)), strings.Count(file, "/"), len(file)}
	}
	return slices.Compare(rank(a), rank(b))
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
