package war

import (
	"fmt"

	"missile-command/mathutil"
)

// Record is what one craft has done. It is saved as it is, and no rule depends on it.
type Record struct {
	Number    int `json:"number"` // from 1, in the order in which craft were bought. It gives the name.
	Missions  int `json:"missions,omitzero"`
	Victories int `json:"victories,omitzero"` // saucers and wrecks that it has shot down, bombed, salvaged or captured
}

// Name returns the craft's name. No two in a war have the same.
func (r Record) Name() string {
	names := [...]string{
		"Kestrel", "Badger", "Otter", "Merlin", "Bison", "Heron", "Lynx", "Osprey", "Walrus", "Magpie",
		"Jackal", "Condor", "Marten", "Raven", "Ibex", "Swift", "Cobra", "Puffin", "Moose", "Harrier",
		"Gecko", "Petrel", "Panther", "Wren", "Narwhal", "Hornet", "Ermine", "Falcon", "Tapir", "Curlew",
		"Mantis", "Orca", "Shrike", "Beaver", "Egret", "Viper", "Marlin", "Dingo", "Plover", "Yak",
	}
	index := max(r.Number-1, 0)
	if index < len(names) {
		return names[index]
	}
	return fmt.Sprintf("%s %d", names[index%len(names)], 1+index/len(names))
}

// Loss is a craft that was shot down, or was destroyed with its hangar.
type Loss struct {
	Record Record          `json:"record"`
	Day    int             `json:"day"`
	Place  mathutil.Vector `json:"place"`
}

// Roster names new craft, and remembers those that were lost.
type Roster struct {
	Losses []Loss // the newest last

	lastNumber int
	clock      *Clock
}

// enrol returns the record of a new craft.
func (r *Roster) enrol() Record {
	r.lastNumber++
	return Record{Number: r.lastNumber}
}

func (r *Roster) noteLoss(record Record, place mathutil.Vector) {
	r.Losses = append(r.Losses, Loss{Record: record, Day: r.clock.Day(), Place: place})
}
