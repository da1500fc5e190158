package scores

import (
	"errors"
	"slices"

	"missile-command/internal/storage"
)

// Placing is how a score fared when it was entered, for Game Over to show.
type Placing struct {
	List  []Entry
	Place int   // the index of the new entry in List, or -1
	Err   error // why the file could not be written, if it could not

	file   File
	ticket entryTicket
}

// addScore enters a score with no name, if it is among the best. It returns the
// list as the file now has it, and a ticket for giving the score a name.
func (f File) addScore(score int) ([]Entry, entryTicket, error) {
	entry := entryFor(score)
	ticket := entryTicket{score: entry.Score, olderEquals: Capacity}
	list, err := f.locked(func() ([]Entry, error) {
		list, place, err := f.add(entry)
		if err == nil {
			ticket = ticketFor(entry, list[:place])
		}
		return list, err
	})
	return list, ticket, err
}

// locked runs change while no other copy of the program can use the file.
// On failure it returns the list as the file still has it.
func (f File) locked(change func() ([]Entry, error)) (list []Entry, err error) {
	err = storage.Locked(f.Path, func() (err error) {
		list, err = change()
		return err
	})
	if err != nil {
		list, _ = f.Load() // the first error is the one to tell
	}
	return list, err
}

var errWaiting = errors.New("the file is locked, so the score is waiting")

// Enter is [File.addScore], with its results kept together.
// While the write is put off, they show the list as it will be.
func (f File) Enter(score int) *Placing {
	placing := &Placing{file: f, Err: errWaiting}
	f.whenFree(func() {
		list, ticket, err := f.addScore(score)
		placing.ticket = ticket
		placing.follow(list, err)
	})
	if errors.Is(placing.Err, errWaiting) {
		entry := entryFor(score)
		list, _ := f.Load() // the write will tell of any error
		place := placeFor(entry, list)
		placing.List = cut(slices.Insert(list, place, entry))
		placing.Place = ticketFor(entry, list[:place]).place(placing.List)
	}
	return placing
}

// Count returns how often the list holds a score. It is 0 if the list cannot be read.
func (f File) Count(score int) int {
	list, _ := f.Load() // entering the score will tell of any error
	return ticketFor(entryFor(score), list).olderEquals
}

func entryFor(score int) Entry { return Entry{Score: min(max(score, 0), MaxScore)} }

// Name gives the new entry a name, in the file too.
func (p *Placing) Name(name string) {
	if p.Place >= 0 && p.Place < len(p.List) {
		p.List[p.Place].Name = cleanName(name)
	}
	p.file.whenFree(func() { p.follow(p.file.setName(p.ticket, name)) })
}

func (p *Placing) follow(list []Entry, err error) {
	p.List, p.Place, p.Err = list, p.ticket.place(list), err
	if err != nil {
		p.Place = -1
	}
}

// entryTicket finds a score again, however the list has changed since it entered.
type entryTicket struct {
	score int
	// olderEquals is how many equal scores were there first. Newer ones go below,
	// so it stays true.
	olderEquals int
}

// place returns the index of the ticket's entry in list, or -1.
func (t entryTicket) place(list []Entry) int {
	first := slices.IndexFunc(list, func(entry Entry) bool { return entry.Score == t.score })
	if place := first + t.olderEquals; first >= 0 && place < len(list) && list[place].Score == t.score {
		return place
	}
	return -1
}

func ticketFor(entry Entry, list []Entry) entryTicket {
	ticket := entryTicket{score: entry.Score}
	for _, other := range list {
		if other.Score == entry.Score {
			ticket.olderEquals++
		}
	}
	return ticket
}

// setName gives the ticket's entry a name, if it is still on the list.
func (f File) setName(ticket entryTicket, name string) ([]Entry, error) {
	return f.locked(func() ([]Entry, error) {
		list, err := f.Load()
		place := ticket.place(list)
		if err != nil || place < 0 || list[place].Name != "" || cleanName(name) == "" {
			return list, err
		}
		list[place].Name = cleanName(name)
		return list, f.save(list)
	})
}
