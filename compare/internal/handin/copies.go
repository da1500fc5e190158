package handin

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/result"
)

// This file picks one program from a folder that also has tests, old versions or copies.

// oneProgram returns the files of the largest program, and notes on the others.
// Each part is one file. Listed has the paths that a project file names.
func oneProgram(parts []*cpp.Program, listed map[string]bool) (kept []*cpp.Program, leftOut []result.Note) {
	sortByPreference(parts, listed)
	game, defined := "", map[string]string{}
	if index := slices.IndexFunc(parts, hasMain); index >= 0 {
		game = pathOf(parts[index])
	}
	others := otherPrograms(parts, game)
	for _, folder := range others {
		leftOut = append(leftOut, note(folder, "another program, with a main of its own"))
	}
	for _, part := range parts {
		if slices.ContainsFunc(others, func(folder string) bool { return strings.HasPrefix(pathOf(part), folder) }) {
			continue
		}
		if original := originalOf(part, defined); original != "" {
			leftOut = append(leftOut, note(pathOf(part), "it defines what "+original+" has already defined"))
			continue
		}
		kept = append(kept, part)
		for _, name := range definitions(part) {
			defined[name] = cmp.Or(defined[name], pathOf(part))
		}
	}
	return kept, leftOut
}

func pathOf(part *cpp.Program) string { return part.Files[0].Path }

func hasMain(part *cpp.Program) bool {
	return slices.ContainsFunc(part.Functions, func(function *cpp.Function) bool { return function.FullName() == "main" })
}

// sortByPreference puts first what a project file names, then the largest program, then a main.cpp.
// After that, where two paths part, a file comes before a folder, and a folder with more code before one with less.
func sortByPreference(parts []*cpp.Program, listed map[string]bool) {
	sizes, ranks := map[string]int{}, map[*cpp.Program][]int{}
	for _, part := range parts {
		for _, folder := range foldersOf(pathOf(part)) {
			sizes[folder] += len(part.Files[0].Text)
		}
	}
	behind := shortfalls(parts)
	for _, part := range parts {
		rank := []int{1, behind[part], 1}
		if listed[strings.ToLower(pathOf(part))] {
			rank[0] = 0
		}
		if hasMain(part) && strings.HasPrefix(strings.ToLower(path.Base(pathOf(part))), "main.") {
			rank[2] = 0
		}
		for _, folder := range foldersOf(pathOf(part)) {
			rank = append(rank, -sizes[folder])
		}
		ranks[part] = rank
	}
	// Of "main.cpp" and "main - Copy.cpp", the shorter name is the original.
	slices.SortStableFunc(parts, func(a, b *cpp.Program) int {
		return cmp.Or(slices.Compare(ranks[a], ranks[b]), len(pathOf(a))-len(pathOf(b)))
	})
}

// shortfalls returns how much less code each part's program has than the largest. A part belongs
// to the nearest folder around it that has a main. One with no such folder gets 0.
func shortfalls(parts []*cpp.Program) map[*cpp.Program]int {
	hasProgram := map[string]bool{}
	for _, part := range parts {
		if hasMain(part) {
			hasProgram[path.Dir(pathOf(part))] = true
		}
	}
	homes, sizes, largest := map[*cpp.Program]string{}, map[string]int{}, 0
	for _, part := range parts {
		home := path.Dir(pathOf(part))
		for !hasProgram[home] && home != "." {
			home = path.Dir(home)
		}
		if hasProgram[home] {
			homes[part] = home
			sizes[home] += len(part.Files[0].Text)
			largest = max(largest, sizes[home])
		}
	}
	behind := map[*cpp.Program]int{}
	for part, home := range homes {
		behind[part] = largest - sizes[home]
	}
	return behind
}

// otherPrograms returns the folders that have a main, and do not hold the game's.
func otherPrograms(parts []*cpp.Program, game string) (folders []string) {
	for _, part := range parts {
		if folder, _ := path.Split(pathOf(part)); hasMain(part) && !strings.HasPrefix(game, folder) {
			folders = append(folders, folder)
		}
	}
	slices.Sort(folders)
	return slices.Compact(folders)
}

// definitions returns the names that a program can define only once.
func definitions(part *cpp.Program) (names []string) {
	for _, class := range part.Classes {
		names = append(names, "class "+class.Name)
	}
	for _, function := range part.Functions {
		if !function.Static && function.Class == nil {
			name := function.FullName()
			for _, parameter := range function.Parameters {
				if name != "main" {
					name += " " + parameter.Type.Short()
				}
			}
			names = append(names, name)
		}
	}
	return names
}

// originalOf returns the file that part is another version of, or "". It is one
// if it has no class of its own, and a second main or mostly repeated definitions.
func originalOf(part *cpp.Program, defined map[string]string) string {
	names, repeated, original := definitions(part), 0, ""
	for _, name := range names {
		if file := defined[name]; file != "" {
			repeated, original = repeated+1, file
		} else if strings.HasPrefix(name, "class ") {
			return ""
		}
	}
	if 2*repeated > len(names) || hasMain(part) && defined["main"] != "" {
		return original
	}
	return ""
}
