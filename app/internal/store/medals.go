package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"missile-command/app/internal/savefile"
	"missile-command/internal/storage"
	"missile-command/kit/medals"
	"missile-command/play"
)

func (s *Store) medalsFile(game play.Definition) *savefile.File {
	path := storage.In(s.Folder, FileStem(game)+"-medals.json")
	return &savefile.File{Path: path, Holds: "record of medals", Game: game.Name, Version: medals.Version, Notify: s.notices.Notify}
}

// Medals returns what has been earned in a game. A file that cannot be used gives an empty record, and a message.
func (s *Store) Medals(game play.Definition) medals.Record {
	record, err := s.loadMedals(s.medalsFile(game))
	if err != nil {
		s.notices.Notify(fmt.Sprintf("The medals cannot be shown: %v", err))
	}
	return record
}

// loadMedals returns an error only if the file must not be written.
func (s *Store) loadMedals(file *savefile.File) (record medals.Record, err error) {
	_, err = file.LoadInto(&record)
	if kept, ok := errors.AsType[*savefile.KeptAside](err); ok {
		s.notices.Notify(kept.Error())
		return medals.Record{}, nil
	}
	return record, err
}

// addMedals adds a run's medals to the file, and the run itself if it is over. If
// the file cannot be written, the whole record is kept as a backup beside it.
func (s *Store) addMedals(game play.Definition, result medals.Result, isOver bool) {
	file, today := s.medalsFile(game), time.Now()
	s.writes.whenFree(file.Path, func() {
		record, err := s.loadMedals(file)
		isNews := record.AddMedals(result.Medals, today)
		if isOver {
			record.AddRun(result.Run, today)
		} else if !isNews {
			return
		}
		state, _ := json.Marshal(record) // it holds only numbers and text
		if err == nil {
			err = file.Save(state)
		}
		if err != nil {
			s.notices.Notify(fmt.Sprintf("The medals are not saved: %v", file.Rescue(state, err)))
		}
	})
}
