// Package scores keeps a list of the five best scores in a text file. The rule
// is in topfive.go. The rest reads files as people edit them, and loses none.
package scores

import (
	"cmp"
	"errors"
	"slices"

	"missile-command/internal/storage"
)

// Capacity is how many scores a list holds.
const Capacity = 5

// Load returns the list, best first. A missing file is an empty list.
func (f File) Load() ([]Entry, error) {
	entries, err := f.read()
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(b.Score, a.Score) })
	return cut(entries), err
}

// Add enters a score with no name, if it is among the best. It returns the
// list as the file now has it, and a ticket for giving the score a name.
func (f File) Add(score int) ([]Entry, Ticket, error) {
	entry := Entry{Score: min(max(score, 0), MaxScore)}
	var ticket Ticket
	list, err := f.change(func(list []Entry) []Entry {
		ticket = ticketFor(entry, list)
		return cut(insert(list, entry))
	})
	return list, ticket, err
}

// insert puts entry below every score that is at least as good.
func insert(list []Entry, entry Entry) []Entry {
	place := 0
	for place < len(list) && list[place].Score >= entry.Score {
		place++
	}
	return slices.Insert(list, place, entry)
}

func cut(list []Entry) []Entry {
	return list[:min(len(list), Capacity)]
}

// change loads the list, edits it and saves it, while no other copy of the
// program can. On failure it returns the list as the file still has it.
func (f File) change(edit func([]Entry) []Entry) ([]Entry, error) {
	var list []Entry
	err := storage.Locked(f.Path, func() error {
		before, err := f.Load()
		if err != nil && !errors.Is(err, errUnclear) { // save keeps such a file as a backup
			return err
		}
		list = edit(slices.Clone(before))
		if slices.Equal(list, before) {
			return nil
		}
		return f.save(list)
	})
	if err != nil {
		list, _ = f.Load() // the first error is the one to tell
	}
	return list, err
}
