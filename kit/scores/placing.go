package scores

import "slices"

// Placing is how a score fared when it was entered, for Game Over to show.
type Placing struct {
	List  []Entry
	Place int   // the index of the new entry in List, or -1
	Err   error // why the file could not be written, if it could not

	file   File
	ticket Ticket
}

// Enter is [File.Add], with its results kept together.
func (f File) Enter(score int) *Placing {
	list, ticket, err := f.Add(score)
	placing := &Placing{file: f, ticket: ticket}
	placing.follow(list, err)
	return placing
}

// Name gives the new entry a name, in the file too.
func (p *Placing) Name(name string) { p.follow(p.file.Name(p.ticket, name)) }

func (p *Placing) follow(list []Entry, err error) {
	p.List, p.Place, p.Err = list, p.ticket.Place(list), err
	if err != nil {
		p.Place = -1
	}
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

func ticketFor(entry Entry, list []Entry) Ticket {
	ticket := Ticket{score: entry.Score}
	for _, other := range list {
		if other.Score == entry.Score {
			ticket.elders++
		}
	}
	return ticket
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
