// Package class finds the students in what a teacher has: a download from Canvas or Moodle, a folder with
// a folder or an archive for each student, or several paths. Two students never become one hand-in.
package class

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"missile-command/compare/internal/handin"
	"missile-command/compare/internal/slice"
)

// Kind is what the user says that a path is. It is a [flag.Value].
type Kind string

// The kinds.
const (
	Unknown    Kind = ""
	OneHandIn  Kind = "one"
	WholeClass Kind = "class"
)

func (k *Kind) String() string { return string(*k) }

// Set takes "one" or "class".
func (k *Kind) Set(text string) error {
	if *k = Kind(text); *k != OneHandIn && *k != WholeClass {
		return errors.New(`it must be "one" or "class"`)
	}
	return nil
}

// Class is one or more hand-ins. Each can be opened, from any goroutine, until the class is closed.
type Class struct {
	HandIns  []HandIn
	IsSingle bool     // one path, which is one student's
	Source   string   // how the hand-ins were told apart, as in "a download from Canvas or Moodle", or ""
	Ignored  []string // files that are no student's

	open []*handin.Archive
}

// Find tells what the paths are. If a single path cannot be told, the error says what was seen.
func Find(paths []string, kind Kind) (*Class, error) {
	c := &Class{}
	var err error
	switch {
	case kind == WholeClass:
		err = c.addClasses(paths)
	case len(paths) > 1:
		c.addPaths(paths, kind)
	default:
		err = c.addPath(paths[0], kind)
	}
	if err != nil {
		return nil, errors.Join(err, c.Close())
	}
	c.makeIDsUnique()
	return c, nil
}

// Close releases the archives that the hand-ins lie in.
func (c *Class) Close() (err error) {
	for _, archive := range slices.Backward(c.open) {
		err = errors.Join(err, archive.Close())
	}
	c.open = nil
	return err
}

func (c *Class) addPath(name string, kind Kind) error {
	top := onDisk(name)
	if kind == Unknown {
		switch seen := c.survey(top); seen.kind {
		case WholeClass:
			c.addStudents(seen.items, refuseClass)
			return nil
		case Unknown:
			return fmt.Errorf("%s: %w", name, seen.doubt())
		}
	}
	c.HandIns, c.IsSingle = []HandIn{whole(name, top)}, true
	return c.Close()
}

func whole(name string, top item) HandIn {
	return HandIn{ID: name, Student: handin.UnpackedName(top.name), uploads: []upload{{item: top}}}
}

// addPaths takes each path for a hand-in, unless they are the files of a download, as a * gives them.
func (c *Class) addPaths(paths []string, kind Kind) {
	var items []item
	for _, name := range paths {
		items = append(items, onDisk(name))
	}
	for index, name := range paths {
		one := whole(name, items[index])
		if kind == Unknown {
			one.mayBeSeveral = refuseUnlessOne
		}
		c.HandIns = append(c.HandIns, one)
	}
	if kind == Unknown && isDownload(items) {
		c.joinDownloaded()
	}
}

// joinDownloaded makes one hand-in of a student's several paths. One that is alone keeps its path for an ID.
func (c *Class) joinDownloaded() {
	separate, count := c.HandIns, map[string]int{}
	for _, one := range separate {
		named, _ := fromDownload(one.uploads[0].item)
		count[named.ID]++
	}
	c.HandIns = nil
	for _, one := range separate {
		named, isNamed := fromDownload(one.uploads[0].item)
		switch {
		case !isNamed:
			c.HandIns = append(c.HandIns, one)
		case count[named.ID] == 1:
			named.ID = one.ID
			c.HandIns = append(c.HandIns, named)
		default:
			c.HandIns = join(c.HandIns, named)
		}
	}
}

func (c *Class) addClasses(paths []string) error {
	for _, name := range paths {
		items, err := c.unwrap(onDisk(name))
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		c.addStudents(items, nil)
	}
	if len(c.HandIns) == 0 {
		return errors.New("there is no folder, archive or C++ file for any student")
	}
	return nil
}

// unwrap returns what is in a folder or archive, or in the only one that it holds.
func (c *Class) unwrap(top item) ([]item, error) {
	items, err := c.children(top)
	for range deepestWrapping {
		inside := slice.Filter(items, item.mayHoldCode)
		if err != nil || len(inside) != 1 || !inside[0].isContainer() || isDownload(items) {
			break
		}
		items, err = c.children(inside[0])
	}
	return items, err
}

// addStudents takes the items for those at the top of a class.
func (c *Class) addStudents(items []item, mayBeSeveral func(item) error) {
	isNamed := isDownload(items)
	c.Source = "a folder or an archive for each student"
	if isNamed {
		c.Source = "the names that Canvas or Moodle gave them"
	}
	var students []HandIn
	for _, one := range items {
		student, isUpload := fromDownload(one)
		if !isUpload || !isNamed {
			student = HandIn{ID: stem(one), Student: stem(one), uploads: []upload{{item: one, own: one.name}}}
			student.mayBeSeveral = mayBeSeveral
		}
		// A Mac may store å as a and a ring, and the teacher's workbook must still find the student.
		student.ID, student.Student = norm.NFC.String(student.ID), norm.NFC.String(student.Student)
		if isUpload && isNamed || slices.ContainsFunc(items, one.goesWith) {
			students = join(students, student)
		} else {
			c.Ignored = append(c.Ignored, one.name)
		}
	}
	c.HandIns = append(c.HandIns, students...)
}

// goesWith is true of anna.pdf and anna.zip, and of anna.zip and itself.
func (i item) goesWith(other item) bool { return other.mayHoldCode() && stem(i) == stem(other) }

func stem(one item) string {
	switch {
	case one.isFolder:
		return one.name
	case one.isContainer():
		return handin.UnpackedName(one.name)
	default:
		return strings.TrimSuffix(one.name, path.Ext(one.name))
	}
}

// join adds an upload to its student's hand-in, or a new student.
func join(students []HandIn, part HandIn) []HandIn {
	index := slices.IndexFunc(students, func(student HandIn) bool { return student.ID == part.ID })
	if index < 0 {
		return append(students, part)
	}
	student := &students[index]
	isLater := func(other upload) bool { return other.number > part.uploads[0].number }
	if !slices.ContainsFunc(student.uploads, isLater) {
		student.Late = part.Late
	}
	student.uploads = append(student.uploads, part.uploads...)
	return students
}

// makeIDsUnique also makes the names such that every table stores them as they are.
func (c *Class) makeIDsUnique() {
	isTaken := map[string]bool{}
	for index := range c.HandIns {
		one := &c.HandIns[index]
		first := plain(one.ID)
		one.ID, one.Student = first, plain(one.Student)
		for number := 2; isTaken[one.ID]; number++ {
			one.ID = fmt.Sprintf("%s (%d)", first, number)
		}
		isTaken[one.ID] = true
	}
}

func plain(name string) string {
	return strings.Map(func(letter rune) rune {
		if unicode.IsControl(letter) {
			return ' '
		}
		return letter
	}, strings.ToValidUTF8(name, "?"))
}
