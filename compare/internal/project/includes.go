package project

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/internal/handin"
)

// This file finds what each #include means, and so which files a game is made of.

var (
	sfmlHeader = regexp.MustCompile(`(?i)(?:^|/)sfml/((?:graphics|window|system|audio|network|config|main|opengl)` +
		`(?:/\w+)?\.(?:hpp|inl))$`)
	sfmlModule = regexp.MustCompile(`(?i)^(graphics|window|system|audio|network)(/\w+)?\.hpp$`)
	// Many games include these and use nothing from them. The rest get our gap named at their first use.
	sfmlLacking = regexp.MustCompile(`(?i)^(network|opengl)`)

	standardHeader = regexp.MustCompile(`(?i)^(\w+|experimental/\w+|sys/\w+\.h|(assert|ctype|errno|fcntl|float|` +
		`inttypes|limits|locale|malloc|math|memory|signal|std(arg|bool|def|int|io|lib)|string|time|unistd|wchar|` +
		`windows|conio|crtdbg|direct|io|tchar)\.h)$`)
	partOfWindows = regexp.MustCompile(`(?i)^(win(base|con|def|dowsx?|error|nls|nt|user)|minwin(base|def)|` +
		`(synch|sysinfo|console|debug|profile|time|playsound|shell|libloader|processthreads)api\d?|` +
		`wtypes|mmsystem|shlobj)\.h$`)
	partOfPrelude = regexp.MustCompile(`(?i)^((corecrt\w*|vcruntime\w*|vld|sdkddkver|process|dos|sal|excpt)\.h|` +
		`(intrin|yvals\w*)\.h|x(string|utility|memory|iosbase|locale|stddef|hash|tree)|cstd(bool|align)|` +
		`ciso646|bits/stdc\+\+\.h)$`)
	precompiled = regexp.MustCompile(`(?i)^(pch|stdafx|targetver)\.h$`)
)

const nothing = "<cstddef>" // to include, where the prelude has all that is needed

// gatherer collects the files that some sources need.
type gatherer struct {
	entries map[string]handin.Entry // by path in lower case
	paths   []string                // of the C and C++ files, in lower case
	folders []string                // to look for headers in
	isOwn   map[string]bool
	loaded  map[string]*file
	files   files
	// isIncluded has the paths of the files that another includes.
	isIncluded map[string]bool
}

func newGatherer(archive *handin.Archive, own *handin.HandIn, folders []string) *gatherer {
	g := &gatherer{
		entries: map[string]handin.Entry{}, folders: folders, isOwn: map[string]bool{},
		loaded: map[string]*file{}, isIncluded: map[string]bool{},
	}
	for _, entry := range archive.Entries {
		g.entries[strings.ToLower(entry.Path)] = entry
		if handin.IsSource(entry.Path) || path.Ext(entry.Path) == ".c" {
			g.paths = append(g.paths, strings.ToLower(entry.Path))
		}
	}
	for _, next := range own.Program.Files {
		g.isOwn[next.Path] = true
	}
	return g
}

// load adds a file and all that it includes, and makes each #include name its file exactly.
func (g *gatherer) load(name string) *file {
	key := strings.ToLower(name)
	entry, exists := g.entries[key]
	if known, isLoaded := g.loaded[key]; isLoaded || !exists {
		return known
	}
	read := readFile(entry)
	if g.loaded[key] = read; read == nil {
		return nil
	}
	read.isOwn, g.files = g.isOwn[entry.Path], append(g.files, read)
	for _, include := range read.includes() {
		include.text = g.resolve(read.path, include.text)
	}
	return read
}

// resolve returns what to include in the place of a header's name, with its quotes or angles.
func (g *gatherer) resolve(from, written string) string {
	name := path.Clean(strings.ReplaceAll(strings.TrimSpace(written[1:len(written)-1]), `\`, "/"))
	if found := sfmlHeader.FindStringSubmatch(name); found != nil {
		return sfmlInclude(found[1])
	}
	header := g.find(from, strings.ToLower(name), written[0] == '"')
	if found := sfmlHeader.FindStringSubmatch(header); found != nil {
		return sfmlInclude(found[1])
	}
	switch included := g.load(header); {
	case included != nil:
		g.isIncluded[included.path] = true
		return `"` + relative(from, included.path) + `"`
	case sfmlModule.MatchString(name) && written[0] == '<':
		return sfmlInclude(name)
	case partOfWindows.MatchString(name):
		return "<Windows.h>"
	case partOfPrelude.MatchString(name), precompiled.MatchString(name):
		return nothing
	}
	return written[:1] + name + written[len(written)-1:]
}

func sfmlInclude(name string) string {
	if sfmlLacking.MatchString(name) {
		return "<SFML/System.hpp>"
	}
	return "<SFML/" + name + ">"
}

// find returns the path of a header in the hand-in, or "". Where Visual Studio's own search fails, the student
// may have had settings or folders that were not handed in. Then the nearest file whose path ends most alike is taken.
func (g *gatherer) find(from, name string, isQuoted bool) string {
	var folders []string
	if isQuoted {
		folders = []string{path.Dir(from)}
	}
	if isQuoted || !standardHeader.MatchString(name) {
		folders = append(folders, g.folders...)
	}
	for _, folder := range folders {
		if header := strings.ToLower(path.Join(folder, name)); g.entries[header].Path != "" {
			return header
		}
	}
	if standardHeader.MatchString(name) {
		return ""
	}
	for end := name; end != ""; _, end, _ = strings.Cut(end, "/") {
		if header := g.nearest(from, end); header != "" || !isQuoted && !strings.Contains(name, ":") {
			return header
		}
	}
	return ""
}

// nearest returns the path with some end that is the fewest folders from a file, or "". The student's own come first.
func (g *gatherer) nearest(from, end string) string {
	found := slices.DeleteFunc(slices.Clone(g.paths), func(name string) bool {
		return name != end && !strings.HasSuffix(name, "/"+end) || strings.EqualFold(name, from)
	})
	if len(found) == 0 {
		return ""
	}
	distance := func(name string) int {
		steps := strings.Count(relative(strings.ToLower(from), name), "/")
		if !g.isOwn[g.entries[name].Path] {
			steps += len(g.paths)
		}
		return steps
	}
	return slices.MinFunc(found, func(a, b string) int { return cmp.Compare(distance(a), distance(b)) })
}

// relative returns the way from one file's folder to another file.
func relative(from, to string) (way string) {
	for folder := path.Dir(from); folder != "."; folder, way = path.Dir(folder), way+"../" {
		if rest, isInside := strings.CutPrefix(to, folder+"/"); isInside {
			return way + rest
		}
	}
	return way + to
}

var sample = regexp.MustCompile(`(?i)(demo|test|example|sample)[^/]*$`)

// librarySources loads the sources that go with the libraries' headers: imgui.cpp and imgui_draw.cpp with imgui.h.
func (g *gatherer) librarySources() (sources []string) {
	for index := 0; index < len(g.files); index++ {
		header := g.files[index]
		if header.isOwn || !handin.IsHeader(header.path) {
			continue
		}
		stem := strings.TrimSuffix(strings.ToLower(header.path), strings.ToLower(path.Ext(header.path)))
		names := []string{g.nearest(header.path, path.Base(stem)+".cpp"), g.nearest(header.path, path.Base(stem)+".c")}
		for _, name := range g.paths {
			if strings.HasPrefix(name, stem+"_") && !handin.IsHeader(name) && !sample.MatchString(name) {
				names = append(names, name)
			}
		}
		for _, name := range names {
			if g.loaded[name] == nil && !g.isOwn[g.entries[name].Path] && g.load(name) != nil {
				sources = append(sources, g.entries[name].Path)
			}
		}
	}
	return sources
}
