package handin

import (
	"slices"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/slice"
)

// program is a main, and the files that go with it.
type program struct {
	*chooser
	main    *cpp.Program // nil if the hand-in has none
	project *ProjectFile // that compiles main, or nil
	parts   []*cpp.Program

	has          map[*cpp.Program]bool
	defined      map[string]string // the file of each definition
	mentioned    map[string]bool
	hasGameClass bool
	usesNothing  bool // its main, so all files but the copies were taken
}

// gather takes what the project names, and what main includes and needs. Work that has only
// begun may have no main, or one that uses nothing yet. Then it takes all but the copies.
func (c *chooser) gather(main *cpp.Program) *program {
	p := &program{
		chooser: c, main: main,
		has: map[*cpp.Program]bool{}, defined: map[string]string{}, mentioned: map[string]bool{},
	}
	from := ""
	if main != nil {
		from = pathOf(main)
		p.add(main)
		p.addProject()
	}
	candidates := nearestFirst(from, slice.Filter(c.parts, p.mayUse))
	for count := 0; count != len(p.parts); {
		count = len(p.parts)
		p.addEach(candidates, p.needs)
	}
	if p.project == nil && len(p.parts) <= 1 && !p.hasGameClass {
		p.usesNothing = true
		p.addEach(candidates, func(*cpp.Program) bool { return true })
	}
	return p
}

func (p *program) addProject() {
	index := slices.IndexFunc(p.projects, func(project *ProjectFile) bool {
		return slices.Contains(project.Sources, pathOf(p.main))
	})
	if index < 0 {
		return
	}
	p.project = p.projects[index]
	var named []*cpp.Program
	for _, name := range slices.Concat(p.project.Sources, p.project.headers) {
		if part := p.byPath[name]; part != nil && !hasMain(part) {
			named = append(named, part)
		}
	}
	p.addEach(named, func(*cpp.Program) bool { return true })
}

// mayUse is false of other programs' files, and of what the project excludes.
func (p *program) mayUse(part *cpp.Program) bool {
	isExcluded := p.project != nil && slices.Contains(p.project.excluded, pathOf(part))
	return !hasMain(part) && !isExcluded && p.otherProgramAround(part) == ""
}

func (p *program) addEach(parts []*cpp.Program, fits func(*cpp.Program) bool) {
	for _, part := range parts {
		if !p.has[part] && fits(part) && p.originalOf(part) == "" {
			p.add(part)
		}
	}
}

// add takes a file, and all that it includes.
func (p *program) add(part *cpp.Program) {
	if part == nil || p.has[part] {
		return
	}
	p.has[part], p.parts = true, append(p.parts, part)
	for _, name := range p.defines[part] {
		if p.defined[name] == "" {
			p.defined[name] = pathOf(part)
		}
	}
	for _, word := range part.Files[0].Words {
		p.mentioned[word] = true
	}
	p.hasGameClass = p.hasGameClass || definesGameClass(part)
	for _, name := range part.Files[0].Includes {
		p.add(p.byPath[name])
	}
}

func definesGameClass(part *cpp.Program) bool {
	isOfTheGame := func(class *cpp.Class) bool { return containsAny(class.Name, gameWords()...) }
	return slices.ContainsFunc(part.Classes, isOfTheGame)
}

// needs reports whether a file defines something that the program names, and has no definition of yet.
func (p *program) needs(part *cpp.Program) bool {
	isSourceOfAHeader := slices.ContainsFunc(part.Files[0].Includes, func(header string) bool {
		return p.has[p.byPath[header]] && stem(header) == stem(pathOf(part))
	})
	return isSourceOfAHeader || slices.ContainsFunc(p.defines[part], func(definition string) bool {
		name, _, _ := strings.Cut(strings.TrimPrefix(definition, classMark), " ")
		isUnnamed := func(word string) bool { return !p.mentioned[word] }
		return p.defined[definition] == "" && !slices.ContainsFunc(cpp.Names(name), isUnnamed)
	})
}

const classMark = "class "

// definitions returns the names that a program can define only once.
func definitions(part *cpp.Program) (names []string) {
	for _, class := range part.Classes {
		names = append(names, classMark+class.Name)
	}
	for _, global := range part.Globals {
		if strings.Contains(global.Name, "::") { // a class's static field
			names = append(names, global.Name)
		}
	}
	for _, function := range part.Functions {
		if function.Static || function.Class != nil {
			continue
		}
		name := function.FullName()
		for _, parameter := range function.Parameters {
			if name != "main" {
				name += " " + parameter.Type.Short()
			}
		}
		names = append(names, name)
	}
	return names
}

// originalOf returns the program's file that part is another version of, or "".
func (p *program) originalOf(part *cpp.Program) string {
	if hasMain(part) && p.main != nil {
		return pathOf(p.main)
	}
	for _, header := range part.Files[0].Includes {
		if other := p.byPath[header]; other != nil && !p.has[other] && stem(header) == stem(pathOf(part)) {
			if original := p.repeats(other); original != "" {
				return original
			}
		}
	}
	return p.repeats(part)
}

// repeats returns a file whose definitions part repeats, if most of its definitions are repeated and no class is new.
func (p *program) repeats(part *cpp.Program) (original string) {
	repeated := 0
	for _, name := range p.defines[part] {
		if file := p.defined[name]; file != "" {
			repeated, original = repeated+1, file
		}
	}
	if 2*repeated > len(p.defines[part]) && !p.lacksAClassOf(part) {
		return original
	}
	return ""
}
