package project

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/handin"
	"missile-command/compare/internal/machine"
	"missile-command/internal/storage"
)

// Limits on the files that a game is given. Anything larger is no part of a small game.
const (
	largestFile = 32 * storage.MiB
	mostBytes   = 512 * storage.MiB
)

var errTooMuchData = fmt.Errorf("its pictures, sounds and other files take more than %d MiB", mostBytes/storage.MiB)

// Root is where the hand-in lies on the game's disk. The folders above it catch paths such as "../../scores.txt".
const Root = "C/Users/student/source/hand-in"

// isPath leaves out texts such as "." and "/", which lead to a folder from anywhere.
var isPath = regexp.MustCompile(`\w[./\\]|[./\\]\w`)

var buildOutput = regexp.MustCompile(`(?i)\.(exe|dll|lib|a|so|dylib|o|obj|pdb|idb|ilk|i?pch|tlog|db|zip|rar|7z)$`)

// Setup returns a disk with a copy of the hand-in, and the folder in which the game starts.
// A file is read when it is first used, so the archive must stay open.
func Setup(archive *handin.Archive, own *handin.HandIn) (machine.Setup, error) {
	files, total := machine.NewDisk(), int64(0)
	var data []string
	for _, entry := range archive.Entries {
		if entry.Size > largestFile || entry.Size < 0 || buildOutput.MatchString(entry.Path) {
			continue
		}
		if total += entry.Size; total > mostBytes {
			return machine.Setup{}, errTooMuchData
		}
		files.Add(path.Join(Root, entry.Path), sync.OnceValues(entry.Read))
		if !handin.IsSource(entry.Path) {
			data = append(data, entry.Path)
		}
	}
	projectFolder := "."
	if own.Project != nil {
		projectFolder = path.Dir(own.Project.Path)
	}
	folder := path.Join(Root, workingDirectory(own.Program, data, projectFolder))
	files.AddFolder(folder)
	addWindows(files)
	return machine.Setup{Disk: files, Folder: folder}, nil
}

// workingDirectory returns the folder from which most of the paths in the code lead to a file, or into a folder
// that has some. It may be a build folder that was not handed in. The project's own comes first, as in Visual Studio.
func workingDirectory(program *cpp.Program, data []string, project string) (best string) {
	exists, candidates := map[string]bool{}, []string{project, "."}
	for _, name := range data {
		exists[strings.ToLower(name)], exists[strings.ToLower(path.Dir(name))] = true, path.Dir(name) != "."
		for folder := path.Dir(name); !slices.Contains(candidates, folder); folder = path.Dir(folder) {
			candidates = append(candidates, folder)
		}
	}
	var paths []string
	for _, file := range program.Files {
		for _, word := range file.Words {
			if text, isString := strings.CutPrefix(word, `"`); isString && isPath.MatchString(text) {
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
