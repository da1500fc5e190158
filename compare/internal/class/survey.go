package class

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/internal/handin"
	"missile-command/compare/internal/slice"
)

// This file tells a class from one student's folder. Both may hold several programs, so their names must decide.

const (
	deepestWrapping = 6 // folders and archives around a class
	enoughOwners    = 4 // so many different names settle it, and the rest need not be opened
)

var (
	projectFile = regexp.MustCompile(`(?i)^(CMakeLists(-\d+)?\.txt|.*\.(slnx?|vcxproj))$`)
	document    = regexp.MustCompile(`(?i)\.(pdf|docx?|odt)$`)
)

// isOfAProject is true of the files that lie at the top of one student's work.
func isOfAProject(one item) bool {
	_, isUpload := fromDownload(one)
	return !one.isFolder && !isUpload && (projectFile.MatchString(one.name) || handin.IsSource(one.name))
}

// sighting is what a folder or an archive seems to be.
type sighting struct {
	kind     Kind
	items    []item // at the top of what may be a class
	programs []program
}

// program is a folder or an archive with C++ in it.
type program struct {
	item
	handin.Outline
}

// survey looks past the folders and archives that only wrap another.
func (c *Class) survey(top item) sighting {
	for range deepestWrapping {
		items, err := c.children(top)
		if err != nil {
			break // it is opened again as a hand-in, which gives the reason
		}
		if isDownload(items) {
			return sighting{kind: WholeClass, items: items}
		}
		inside := slice.Filter(items, func(one item) bool { return one.isContainer() && !isBesideAGame(stem(one)) })
		if len(inside) == 0 { // a teacher's folder may be called "test" too
			inside = slice.Filter(items, item.isContainer)
		}
		if len(inside) > 1 {
			programs := separatePrograms(inside)
			if len(programs) > 1 {
				return sighting{judge(programs, items), items, programs}
			}
			inside = nil
			for _, only := range programs {
				inside = append(inside, only.item)
			}
		}
		if len(inside) == 0 || slices.ContainsFunc(items, isOfAProject) {
			break
		}
		top = inside[0]
	}
	return sighting{kind: OneHandIn}
}

// separatePrograms returns those that cannot be parts of one program, or else at most one.
func separatePrograms(containers []item) []program {
	var all []program
	separate := func() []program {
		return slice.Filter(all, func(one program) bool {
			isRival := func(other program) bool { return other.name != one.name && one.ConflictsWith(other.Outline) }
			return one.HasMain || slices.ContainsFunc(all, isRival)
		})
	}
	for _, one := range containers {
		if slices.ContainsFunc(all, func(other program) bool { return other.HasMain && one.goesWith(other.item) }) {
			continue // an archive, and the folder that it was unpacked to
		}
		if all = append(all, program{one, outline(one)}); len(owners(separate())) >= enoughOwners {
			break
		}
	}
	return separate()
}

// outline takes what cannot be opened for a game, since it may be some student's.
func outline(container item) handin.Outline {
	archive, err := HandIn{uploads: []upload{{item: container}}}.Open()
	if err != nil {
		return handin.Outline{HasMain: !container.isFolder || container.err == nil}
	}
	defer archive.Close()
	return archive.Outline()
}

// judge tells whose several programs are.
func judge(programs []program, beside []item) Kind {
	games := slice.Filter(programs, func(one program) bool { return one.IsGame() })
	people := len(owners(programs))
	isOneProject := slices.ContainsFunc(beside, isOfAProject)
	hasOneReport := len(slice.Filter(beside, func(one item) bool { return document.MatchString(one.name) })) == 1
	switch {
	case len(games) == 1 && owner(stem(games[0].item)) == "" && !slices.ContainsFunc(programs, isArchive):
		return OneHandIn // the game, among the student's other exercises
	case isOneProject && len(owners(games)) < 2:
		return OneHandIn
	case isOneProject, len(programs) == 2 && hasOneReport && people > 0:
		return Unknown
	case people >= 2:
		return WholeClass
	case people == 0 && len(programs) == 2 && !slices.ContainsFunc(programs, mayBeAnyones):
		return OneHandIn // such as Game and Game_v2
	default:
		return Unknown
	}
}

func isArchive(one program) bool { return !one.isFolder }

var numbered = regexp.MustCompile(`^\d+$|\(\d+\)$`)

// mayBeAnyones is true of the names that files get when a teacher saves them one by one.
func mayBeAnyones(one program) bool { return isArchive(one) || numbered.MatchString(one.name) }

func owners(programs []program) (names []string) {
	for _, one := range programs {
		if name := owner(stem(one.item)); name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func (s sighting) names() string {
	var names []string
	for _, one := range s.programs {
		names = append(names, one.name)
	}
	const mostNames = 4
	if len(names) > mostNames {
		names = append(names[:mostNames], "others")
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}

func (s sighting) doubt() error {
	return fmt.Errorf("%s each hold a program, and it cannot be told whether they are one student's: "+
		"add -as one if they are, or -as class if they are not", s.names())
}

func surveyAlone(top item) sighting {
	c := &Class{}
	defer c.Close()
	return c.survey(top)
}

// refuseClass is for one student's place in a class, where two projects are taken for that student's.
func refuseClass(top item) error {
	seen := surveyAlone(top)
	if seen.kind != WholeClass || len(seen.programs) == 2 {
		return nil
	}
	return fmt.Errorf("it seems to hold several students%s: name it alone, or add -as class if it is one student's",
		seen.inBrackets())
}

// refuseUnlessOne is for one of several paths.
func refuseUnlessOne(top item) error {
	seen := surveyAlone(top)
	if seen.kind == OneHandIn {
		return nil
	}
	return fmt.Errorf("it may hold several students%s: name it alone, or add -as one if each path is one student's",
		seen.inBrackets())
}

func (s sighting) inBrackets() string {
	if s.programs == nil {
		return ""
	}
	return " (" + s.names() + ")"
}
