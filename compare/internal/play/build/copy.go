package build

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/handin"
	"missile-command/compare/internal/play/session"
	"missile-command/internal/storage"
	"missile-command/internal/textfile"
)

// Limits on the copy. Anything larger is no part of a small game.
const (
	largestFile = 32 * storage.MiB
	mostBytes   = 512 * storage.MiB
)

var (
	dataFile    = regexp.MustCompile(`(?i)\.(txt|dat|csv|sav|bin|json|xml|ini|cfg|frag|vert|glsl)$|/[^./]+$`)
	inSFML      = regexp.MustCompile(`(?i)(^|/)sfml[^/]*/(include/sfml|src|doc|examples|extlibs)/|/include/sfml/`)
	includeLine = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]`)
	windowsOnly = regexp.MustCompile(`^(crtdbg|windows|conio|corecrt\w*|vld)\.h$`)
	sfmlHeader  = regexp.MustCompile(`(?:^|/)sfml/(audio|network|opengl)?`)
)

// copyHandIn puts the code in one folder and the game's other files in another. It returns the paths of the second.
func (w workspace) copyHandIn(archive *handin.Archive, program *cpp.Program) (data []string, err error) {
	var code []string
	texts, total := map[string]string{}, int64(0)
	for _, file := range program.Files {
		texts[file.Path], code = file.Text, append(code, file.Path)
	}
	for _, entry := range archive.Entries {
		isLibraryHeader := handin.IsHeader(entry.Path) && texts[entry.Path] == ""
		isData := session.AssetFile.MatchString(entry.Path) || dataFile.MatchString("/"+entry.Path)
		if inSFML.MatchString("/"+entry.Path) || entry.Size > largestFile || !isLibraryHeader && !isData {
			continue
		}
		total += entry.Size
		if total > mostBytes {
			return nil, fmt.Errorf("its pictures, sounds and libraries take more than %d MiB", mostBytes/storage.MiB)
		}
		contents, err := entry.Read()
		if err != nil {
			continue // if the game needs it, that will show
		}
		if isData {
			data = append(data, entry.Path)
			if err := writeFile(filepath.Join(w.files(), entry.Path), contents); err != nil {
				return nil, err
			}
		} else if text, err := textfile.Decode(contents); err == nil {
			texts[entry.Path], code = text, append(code, entry.Path)
		}
	}
	for _, name := range code {
		// The line directive gives errors and crashes the student's own path.
		text := fmt.Sprintf("#line 1 %q\n%s\n", session.SourceRoot+name, w.bridgeIncludes(name, texts[name], code))
		err = errors.Join(err, writeFile(w.source(name), []byte(text)))
	}
	return data, errors.Join(err, os.MkdirAll(w.files(), 0o755))
}

func writeFile(name string, data []byte) error {
	return errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, data, 0o644))
}

// bridgeIncludes makes each #include find what it finds in Visual Studio, whatever its letter case and slashes.
func (w workspace) bridgeIncludes(file, text string, all []string) string {
	return includeLine.ReplaceAllStringFunc(text, func(line string) string {
		name := strings.ToLower(path.Clean(strings.ReplaceAll(includeLine.FindStringSubmatch(line)[1], `\`, "/")))
		if module := sfmlHeader.FindStringSubmatch(name); module != nil {
			return "#include <SFML/" + map[string]string{"": "Graphics", "audio": "Audio", "network": "Network", "opengl": "OpenGL"}[module[1]] + ".hpp>"
		}
		found := slices.IndexFunc(all, func(other string) bool { return strings.EqualFold(other, path.Join(path.Dir(file), name)) })
		// <time.h> is the system's, even if the student has a Time.h.
		if _, err := os.Stat("/usr/include/" + name); err == nil && strings.HasSuffix(line, ">") {
			return "#include <" + name + ">"
		}
		if found < 0 {
			end := "/" + strings.TrimLeft(name, "./")
			found = slices.IndexFunc(all, func(other string) bool { return strings.HasSuffix(strings.ToLower("/"+other), end) })
		}
		switch {
		case found >= 0:
			return `#include "` + w.source(all[found]) + `"`
		case windowsOnly.MatchString(name):
			return "// " + line
		default:
			return line
		}
	})
}

// workingDirectory returns the folder from which most of the paths in the code lead
// to a file, or into a folder that has some. It may be a build folder that was not handed in.
func workingDirectory(program *cpp.Program, data []string) (best string) {
	exists, candidates := map[string]bool{}, []string{"."}
	for _, name := range data {
		exists[strings.ToLower(name)], exists[strings.ToLower(path.Dir(name))] = true, path.Dir(name) != "."
		for folder := path.Dir(name); !slices.Contains(candidates, folder); folder = path.Dir(folder) {
			candidates = append(candidates, folder)
		}
	}
	var paths []string
	for _, file := range program.Files {
		for _, word := range file.Words {
			if text, isString := strings.CutPrefix(word, `"`); isString && strings.ContainsAny(text, `./\`) {
				paths = append(paths, strings.ToLower(strings.ReplaceAll(strings.TrimSuffix(text, `"`), `\\`, "/")))
			}
		}
	}
	most := -1
	for _, below := range []string{"", "build", "build/Debug"} {
		for _, candidate := range candidates {
			folder, found := path.Join(candidate, below), 0
			for _, name := range paths {
				if exists[path.Join(strings.ToLower(folder), name)] {
					found++
				}
			}
			if found > most {
				best, most = folder, found
			}
		}
	}
	return best
}
