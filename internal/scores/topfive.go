// Package scores keeps a list of the five best scores in a text file. The rule
// is in topfive.go. The rest reads files as people edit them, and loses none.
package scores

import (
	"cmp"
	"slices"
)

// Capacity is how many scores a list holds.
const Capacity = 5

// Load returns the list, best first. A missing file is an empty list.
func (f File) Load() ([]Entry, error) {
	entries, err := f.read()
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(b.Score, a.Score) })
	return cut(entries), err
}

// add loads the list, inserts entry, cuts the list and saves it. It returns the new
// list and the entry's index, which is Capacity if the score was too low.
func (f File) add(entry Entry) (list []Entry, place int, err error) {
	list, err = f.Load()
	if err != nil {
		return nil, Capacity, err
	}
	place = placeFor(entry, list)
	if place == Capacity {
		return list, place, nil
	}
	list = cut(slices.Insert(list, place, entry))
	return list, place, f.save(list)
}

// placeFor returns the index below every score that is at least as good.
func placeFor(entry Entry, list []Entry) int {
	place := 0
	for place < len(list) && list[place].Score >= entry.Score {
		place++
	}
	return place
}

func cut(list []Entry) []Entry {
	return list[:min(len(list), Capacity)]
}
