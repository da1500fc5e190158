package handin

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"missile-command/compare/internal/slice"
)

// This file is for a student who hands in an archive, and beside it a few of its sources again.

// needs reports whether a loose source includes a header that only the archive has.
func (a *Archive) needs(packed *Archive) bool {
	isOnlyPacked := func(written string) bool {
		name := strings.ReplaceAll(strings.Trim(written, `"`), `\`, "/")
		return a.namesakes(name) == nil && packed.namesakes(name) != nil
	}
	return slices.ContainsFunc(a.looseSources(), func(source Entry) bool {
		text, _ := readText(source) // one that cannot be read needs nothing
		return slices.ContainsFunc(includedNames(text), isOnlyPacked)
	})
}

func (a *Archive) looseSources() []Entry {
	return slice.Filter(a.Entries, func(entry Entry) bool { return IsSource(entry.Path) && path.Dir(entry.Path) == "." })
}

// namesakes returns the indexes of the files that have the same name as a file, in any folder.
func (a *Archive) namesakes(file string) (indexes []int) {
	for index, entry := range a.Entries {
		if strings.EqualFold(path.Base(entry.Path), path.Base(file)) {
			indexes = append(indexes, index)
		}
	}
	return indexes
}

// correct keeps the later of each loose source and its one namesake in an archive, at the namesake's place.
func (a *Archive) correct(packed inner) {
	for _, loose := range a.looseSources() {
		indexes := packed.contents.namesakes(loose.Path)
		if len(indexes) != 1 {
			continue
		}
		a.Entries = slices.DeleteFunc(a.Entries, func(entry Entry) bool { return entry.Path == loose.Path })
		namesake := &packed.contents.Entries[indexes[0]]
		order := cmp.Or(cmp.Compare(loose.Upload, packed.file.Upload), loose.Modified.Compare(packed.file.Modified))
		if order <= 0 {
			a.prefer(packed.file.Path, loose.Path, order < 0)
			continue
		}
		a.Replace(path.Join(packed.file.Path, namesake.Path), loose.Path)
		loose.Path = namesake.Path
		*namesake = loose
	}
}
