package handin

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"missile-command/compare/internal/slice"
)

// This file opens the archives inside a hand-in.

const (
	mostArchives   = 100
	deepestArchive = 4
)

var errTooManyArchives = fmt.Errorf("it has more than %d archives, or they are nested more than %d deep",
	mostArchives, deepestArchive)

// Unpack makes one hand-in of what was listed. Each archive inside becomes a folder of the same name,
// and the limits hold for them all together. Of several that each hold a program, it takes the latest.
func (a *Archive) Unpack() error {
	nest := &nest{budget: budget{mostUnpacked - a.unpacked, mostEntries}, archives: mostArchives}
	if err := nest.unpack(a, 0); err != nil {
		return err
	}
	isTooDeep := func(entry Entry) bool { return strings.Count(entry.Path, "/") > deepestFolder }
	if slices.ContainsFunc(a.Entries, isTooDeep) {
		return errTooDeep
	}
	return nil
}

// nest is what is left of the limits, while a hand-in's archives are opened.
type nest struct {
	budget
	archives int
}

// inner is an archive inside another.
type inner struct {
	file     Entry
	contents *Archive // nil if it could not be opened
	outline  Outline
	err      error
}

func (n *nest) unpack(outer *Archive, depth int) error {
	if n.entries -= len(outer.Entries) + len(outer.Folders); n.entries < 0 {
		return errTooManyEntries
	}
	defer outer.sort()
	isPacked := func(entry Entry) bool { return IsPacked(entry.Path) }
	var inners []inner
	for _, file := range slice.Filter(outer.Entries, isPacked) {
		opened := n.open(file, depth+1)
		if opened.err == nil {
			outer.closers = append(outer.closers, opened.contents)
		}
		inners = append(inners, opened)
	}
	if inners == nil {
		return nil
	}
	outer.Entries = slice.Filter(outer.Entries, func(entry Entry) bool { return !isPacked(entry) })
	slices.SortStableFunc(inners, func(a, b inner) int { return b.compare(a) })
	switch loose, latest := outer.Outline(), inners[0]; {
	case latest.outline.HasMain && (!loose.HasMain || outer.needs(latest.contents)):
		outer.correct(latest)
	case loose.HasMain && !latest.replaces(loose):
		outer.includeData(inners)
		return nil
	case loose.HasMain:
		outer.dropSources(latest.file.Path)
	}
	return outer.includeLatest(inners)
}

func (n *nest) open(file Entry, depth int) inner {
	failed := func(err error) inner { return inner{file: file, outline: Outline{Modified: file.Modified}, err: err} }
	if n.archives--; n.archives < 0 || depth > deepestArchive {
		return failed(errTooManyArchives)
	}
	contents, err := file.list(&n.budget)
	if err != nil {
		return failed(err)
	}
	if err := n.unpack(contents, depth); err != nil {
		return failed(errors.Join(err, contents.Close()))
	}
	return inner{file: file, contents: contents, outline: contents.Outline()}
}

// compare is positive if i is more likely than other to be what the student meant to hand in. An archive
// that cannot be read may be the game, so an earlier upload is never judged in its place.
func (i inner) compare(other inner) int {
	mayBeGame := func(one inner) int { return oneIf(one.err != nil || one.outline.IsGame() || one.isLocked()) }
	isOld := func(one inner) int { return oneIf(oldName.MatchString(one.file.Path)) }
	return cmp.Or(mayBeGame(i)-mayBeGame(other), i.compareTimes(other), isOld(other)-isOld(i),
		strings.Compare(UnpackedName(i.file.Path), UnpackedName(other.file.Path)))
}

// compareTimes is positive if i is known to be the later.
func (i inner) compareTimes(other inner) int {
	return cmp.Or(cmp.Compare(i.file.Upload, other.file.Upload),
		i.outline.Modified.Compare(other.outline.Modified), i.file.Modified.Compare(other.file.Modified))
}

// isLocked is true of a zip with a password, whose names can be listed but whose files cannot be read.
func (i inner) isLocked() bool {
	index := slices.IndexFunc(i.contents.Entries, isSourceEntry)
	if index < 0 {
		return false
	}
	_, err := readText(i.contents.Entries[index])
	return errors.Is(err, errEncrypted)
}

func (i inner) replaces(loose Outline) bool {
	return loose.Upload > 0 && i.file.Upload > loose.Upload && i.outline.HasMain && i.outline.IsGame()
}

func isSourceEntry(entry Entry) bool { return IsSource(entry.Path) }

// includeData is for a hand-in whose program is not packed. Then an archive with C++ is a backup or a library.
func (a *Archive) includeData(inners []inner) {
	for _, one := range inners {
		switch {
		case one.err != nil:
			a.Skipped = append(a.Skipped, note(one.file.Path, one.err.Error()))
		case slices.ContainsFunc(one.contents.Entries, isSourceEntry):
			a.Skipped = append(a.Skipped, note(one.file.Path, "an archive with other C++, beside the program"))
		default:
			a.Include(one.file.Path, one.contents)
		}
	}
}

func (a *Archive) dropSources(later string) {
	for _, source := range slice.Filter(a.Entries, isSourceEntry) {
		a.Replace(source.Path, later)
	}
	a.Entries = slice.Filter(a.Entries, func(entry Entry) bool { return !isSourceEntry(entry) })
}

// includeLatest takes the archives in order, but none that conflicts with one that is taken.
func (a *Archive) includeLatest(inners []inner) error {
	if first := inners[0]; first.err != nil && !slices.ContainsFunc(a.Entries, isSourceEntry) {
		if other := slices.IndexFunc(inners, func(one inner) bool { return one.outline.HasMain }); other >= 0 {
			return fmt.Errorf("%s: %w. There is also %s", first.file.Path, first.err, inners[other].file.Path)
		}
		return fmt.Errorf("%s: %w", first.file.Path, first.err)
	}
	var taken []inner
	for _, one := range inners {
		rival := slices.IndexFunc(taken, func(other inner) bool { return one.outline.ConflictsWith(other.outline) })
		switch {
		case one.err != nil:
			a.Unread = append(a.Unread, note(one.file.Path, one.err.Error()))
		case rival >= 0 && !one.outline.IsGame() && taken[rival].outline.IsGame():
			a.Skipped = append(a.Skipped, note(one.file.Path, "another program than "+taken[rival].file.Path))
		case rival >= 0:
			a.prefer(taken[rival].file.Path, one.file.Path, taken[rival].compareTimes(one) > 0)
		default:
			taken = append(taken, one)
			a.Include(one.file.Path, one.contents)
		}
	}
	return nil
}

// Replace notes that an upload is not used, since there is a later one.
func (a *Archive) Replace(earlier, later string) { a.prefer(later, earlier, true) }

func (a *Archive) prefer(taken, other string, isLater bool) {
	reason := "the later " + taken + " is taken instead"
	if !isLater {
		reason = taken + " is taken instead, though it cannot be told which is later"
	}
	a.Earlier = append(a.Earlier, note(other, reason))
}
