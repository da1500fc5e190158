package handin

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/slice"
)

// This file picks one program from a folder that also has tests, old versions or copies.

var (
	oldName = regexp.MustCompile(`(?i:backup|back-up|kopia|gamla|gammal|previous)|` +
		`(^|[^a-zA-Z])(?i:old|bak|copy|archive)([^a-z]|$)|[a-z]Old\b`)
	testName = regexp.MustCompile(`(?i)test|example|sample|demo|bench|starter|scratch`)
)

// mostMains limits the programs that are compared.
const mostMains = 50

// chooser has all of the student's own files. Each part is one of them.
type chooser struct {
	parts    []*cpp.Program
	byPath   map[string]*cpp.Program
	defines  map[*cpp.Program][]string
	mains    []*cpp.Program
	projects []*ProjectFile
}

// chooseGame returns the likeliest program, and the other games that are as likely but for their size.
func chooseGame(parts []*cpp.Program, projects []*ProjectFile) (game *program, rivals []*program) {
	c := &chooser{parts, map[string]*cpp.Program{}, map[*cpp.Program][]string{}, slice.Filter(parts, hasMain), projects}
	for _, part := range parts {
		c.byPath[pathOf(part)], c.defines[part] = part, definitions(part)
	}
	if len(c.mains) == 0 {
		return c.gather(nil), nil
	}
	var programs []*program
	for _, main := range nearestFirst("", c.mains)[:min(len(c.mains), mostMains)] {
		programs = append(programs, c.gather(main))
	}
	ranks := map[*program][]int{}
	for _, candidate := range programs {
		ranks[candidate] = candidate.rank(programs)
	}
	slices.SortStableFunc(programs, func(a, b *program) int {
		return slices.Compare(slices.Concat(ranks[a], a.tieBreak()), slices.Concat(ranks[b], b.tieBreak()))
	})
	return programs[0], slice.Filter(programs[1:], func(other *program) bool {
		isShared := func(part *cpp.Program) bool { return other.has[part] && definesGameClass(part) }
		return slices.Equal(ranks[other], ranks[programs[0]]) && !slices.ContainsFunc(programs[0].parts, isShared)
	})
}

// rank has a 1 for each thing that speaks against a program's being the game, the weightiest first.
func (p *program) rank(all []*program) []int {
	folder := folderOf(p.main)
	isInsideAGame := slices.ContainsFunc(all, func(other *program) bool {
		return other.hasGameClass && folder != folderOf(other.main) && strings.HasPrefix(folder, folderOf(other.main))
	})
	isATool := slices.ContainsFunc(all, func(other *program) bool { // it is built from another program's folder
		isThere := func(part *cpp.Program) bool { return folderOf(part) == folderOf(other.main) }
		return folder != folderOf(other.main) && slices.ContainsFunc(p.parts, isThere)
	})
	hasClass := slices.ContainsFunc(p.parts, func(part *cpp.Program) bool { return len(part.Classes) > 0 })
	return []int{
		oneIf(oldName.MatchString(pathOf(p.main))), oneIf(p.project == nil), oneIf(!p.hasGameClass), oneIf(!hasClass),
		oneIf(testName.MatchString(pathOf(p.main))), oneIf(p.usesNothing), oneIf(isInsideAGame), oneIf(isATool),
	}
}

// tieBreak prefers a main.cpp, and then more code.
func (p *program) tieBreak() []int {
	size := 0
	for _, part := range p.parts {
		size += len(part.Files[0].Text)
	}
	return []int{oneIf(stem(pathOf(p.main)) != "main"), -size}
}

func pathOf(part *cpp.Program) string { return part.Files[0].Path }

// folderOf returns "" or a path that ends in a slash.
func folderOf(part *cpp.Program) string {
	folder, _ := path.Split(pathOf(part))
	return folder
}

func hasMain(part *cpp.Program) bool {
	return slices.ContainsFunc(part.Functions, func(function *cpp.Function) bool {
		return slices.Contains([]string{"main", "wmain", "WinMain", "wWinMain"}, function.FullName())
	})
}

func nearestFirst(from string, parts []*cpp.Program) []*cpp.Program {
	return slices.SortedStableFunc(slices.Values(parts), func(a, b *cpp.Program) int {
		return compareNearness(from, pathOf(a), pathOf(b))
	})
}

// explain returns notes on the files that are not in the program. A file is in doubt
// if nothing surely decides against it, and it has a class that the program lacks.
func (p *program) explain(rivals []*program) (leftOut, inDoubt []result.Note) {
	for _, part := range p.chooser.parts {
		if p.has[part] {
			continue
		}
		found, isSure := p.whyNot(part)
		if index := slices.IndexFunc(rivals, func(rival *program) bool { return rival.has[part] }); index >= 0 {
			found.Reason = "another program, which may be the game. The one in " + pathOf(p.main) + " was taken"
			isSure = false
		}
		if !isSure && p.lacksAClassOf(part) {
			inDoubt = append(inDoubt, found)
		} else {
			leftOut = append(leftOut, found)
		}
	}
	inDoubt = slices.Compact(inDoubt)
	leftOut = slice.Filter(slices.Compact(leftOut), func(found result.Note) bool { return !slices.Contains(inDoubt, found) })
	return leftOut, inDoubt
}

func (p *program) whyNot(part *cpp.Program) (found result.Note, isSure bool) {
	name := pathOf(part)
	if folder := p.otherProgramAround(part); folder != "" {
		return note(folder, "another program, with a main of its own"), true
	} else if original := p.originalOf(part); original != "" {
		return note(name, "it defines what "+original+" has already defined"), true
	} else if p.project != nil {
		return note(name, p.project.Path+" does not compile it"), true
	} else if hasMain(part) {
		return note(name, "another program, with a main of its own"), true
	}
	return note(name, "nothing that main needs includes or uses it"), oldName.MatchString(name)
}

// otherProgramAround returns the outermost folder around a file that has a main, and nothing of this program.
func (p *program) otherProgramAround(part *cpp.Program) string {
	for _, folder := range foldersOf(pathOf(part)) {
		isInside := func(other *cpp.Program) bool { return strings.HasPrefix(pathOf(other), folder+"/") }
		if slices.ContainsFunc(p.mains, isInside) && !slices.ContainsFunc(p.parts, isInside) {
			return folder + "/"
		}
	}
	return ""
}

func (p *program) lacksAClassOf(part *cpp.Program) bool {
	return slices.ContainsFunc(part.Classes, func(class *cpp.Class) bool {
		return p.defined[classMark+class.Name] == ""
	})
}
