package scores

import (
	"fmt"
	"slices"

	"missile-command/internal/storage"
)

const (
	sizeLimit   = storage.MiB
	maxWarnings = 100
)

// File is a list on disk, which other copies of the program may be using too.
type File struct {
	Path string       // "" if there is nowhere to keep it
	Warn func(string) // is told of skipped lines and of backups
}

// Ticket finds a score again, however the list has changed since it entered.
type Ticket struct {
	score int
	// elders is how many equal scores were there first. Newer ones go below,
	// so it stays true.
	elders int
}

// Place returns the index of the ticket's entry in list, or -1.
func (t Ticket) Place(list []Entry) int {
	first := slices.IndexFunc(list, func(entry Entry) bool { return entry.Score == t.score })
	if place := first + t.elders; first >= 0 && place < len(list) && list[place].Score == t.score {
		return place
	}
	return -1
}

// Load returns the list. A missing file is an empty list.
func (f File) Load() ([]Entry, error) {
	_, found, err := f.read()
	f.report(found.warnings)
	return best(found.entries), err
}

// Add enters a score with no name, if it is among the best, and returns the
// list as the file now has it.
func (f File) Add(score int) ([]Entry, Ticket, error) {
	ticket := Ticket{score: min(score, MaxScore)}
	list, err := f.change(func(list []Entry) []Entry {
		for _, entry := range list {
			if entry.Score == ticket.score {
				ticket.elders++
			}
		}
		return best(append(list, Entry{Score: ticket.score}))
	})
	return list, ticket, err
}

// Name gives the ticket's entry a name, if it is still on the list.
func (f File) Name(ticket Ticket, name string) ([]Entry, error) {
	return f.change(func(list []Entry) []Entry {
		if place := ticket.Place(list); place >= 0 && list[place].Name == "" {
			list[place].Name = cleanName(name)
		}
		return list
	})
}

// change rewrites the list under the lock. On failure the file is untouched,
// and the list is returned as it still stands.
func (f File) change(edit func([]Entry) []Entry) ([]Entry, error) {
	if f.Path == "" {
		return nil, storage.ErrNoFolder
	}
	var list []Entry
	err := storage.Locked(f.Path, func() error {
		original, found, err := f.read()
		if err != nil {
			return err
		}
		f.report(found.warnings)
		before := best(found.entries)
		if list = edit(slices.Clone(before)); slices.Equal(list, before) {
			return nil
		}
		return f.write(list, original, found.foreign)
	})
	if err != nil {
		_, found, _ := f.read()
		return best(found.entries), err
	}
	return list, nil
}

func (f File) write(list []Entry, original []byte, keepOriginal bool) error {
	if keepOriginal {
		backup, err := storage.Backup(f.Path, original)
		if err != nil {
			return err
		}
		f.Warn(fmt.Sprintf("%s is being rewritten; the original is kept as %s", f.Path, backup))
	}
	return storage.Replace(f.Path, []byte(Format(list)))
}

func (f File) read() ([]byte, reading, error) {
	if f.Path == "" {
		return nil, reading{}, nil
	}
	data, err := storage.Read(f.Path, sizeLimit)
	if err != nil && !storage.Missing(err) {
		return nil, reading{}, err
	}
	return data, parse(data), nil
}

func (f File) report(warnings []string) {
	for _, warning := range warnings[:min(len(warnings), maxWarnings)] {
		f.Warn(f.Path + ": " + warning)
	}
	if len(warnings) > maxWarnings {
		f.Warn(fmt.Sprintf("%s: %d more lines skipped", f.Path, len(warnings)-maxWarnings))
	}
}
