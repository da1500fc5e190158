// Package project says how Visual Studio would build and start a hand-in, in the sandbox's terms.
package project

import (
	"maps"
	"path"
	"regexp"
	"slices"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/build"
	"missile-command/compare/internal/handin"
)

var sfml3Name = regexp.MustCompile(`^(getIf|openFromFile)$`)

// Describe returns what to compile.
func Describe(_ *handin.Archive, own *handin.HandIn) build.Project {
	project := build.Project{Dialect: dialect(own.Program), Files: map[string]string{}, Sources: own.Listed}
	for _, file := range own.Program.Files {
		project.Files[file.Path] = file.Text
		if len(own.Listed) == 0 && !handin.IsHeader(file.Path) {
			project.Sources = append(project.Sources, file.Path)
		}
	}
	folders := map[string]bool{".": true}
	for name := range project.Files {
		folders[path.Dir(name)] = true
	}
	project.IncludeFolders = slices.Sorted(maps.Keys(folders))
	project.Defines = []string{"_WIN32"}
	return project
}

func dialect(program *cpp.Program) build.Dialect {
	if program.Has(sfml3Name) && !program.Has(regexp.MustCompile(`^loadFromFile$`)) {
		return build.Dialect{SFML: 3, Standard: 20}
	}
	return build.Dialect{SFML: 2, Standard: 20}
}
