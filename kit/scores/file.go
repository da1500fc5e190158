package scores

import (
	"fmt"

	"missile-command/internal/storage"
)

const (
	sizeLimit   = storage.MiB
	maxWarnings = 100
)

// File is a list on disk, which other copies of the program may be using too.
type File struct {
	Path string       // "" if there is nowhere to keep it
	Warn func(string) // is told of skipped lines and of backups; may be nil
}

func (f File) locked(work func() error) error {
	if f.Path == "" {
		return storage.ErrNoFolder
	}
	return storage.Locked(f.Path, work)
}

// read returns the file's entries in its own order, and warns of what it skips.
func (f File) read() ([]Entry, error) {
	data, err := f.contents()
	found := parse(data)
	f.report(found.warnings)
	return found.entries, err
}

// save keeps a backup of a file that holds more than our own form could.
func (f File) save(list []Entry) error {
	original, err := f.contents()
	if err != nil {
		return err
	}
	if parse(original).foreign {
		backup, err := storage.Backup(f.Path, original)
		if err != nil {
			return err
		}
		f.warn("%s is being rewritten; the original is kept as %s", f.Path, backup)
	}
	return storage.Replace(f.Path, []byte(Format(list)))
}

func (f File) contents() ([]byte, error) {
	data, err := storage.Read(f.Path, sizeLimit)
	if f.Path == "" || storage.Missing(err) {
		return nil, nil
	}
	return data, err
}

func (f File) report(warnings []string) {
	for _, warning := range warnings[:min(len(warnings), maxWarnings)] {
		f.warn("%s: %s", f.Path, warning)
	}
	if len(warnings) > maxWarnings {
		f.warn("%s: %d more lines skipped", f.Path, len(warnings)-maxWarnings)
	}
}

func (f File) warn(format string, values ...any) {
	if f.Warn != nil {
		f.Warn(fmt.Sprintf(format, values...))
	}
}
