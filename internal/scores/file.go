package scores

import (
	"fmt"
	"strings"

	"missile-command/internal/storage"
	"missile-command/internal/textfile"
)

const sizeLimit, maxWarnings = storage.MiB, 100

// File is a list on disk, which other copies of the program may be using too.
type File struct {
	Path string       // "" if there is nowhere to keep it
	Warn func(string) // is told of skipped lines and of backups; may be nil
	// Later, if set, gets the writes of [File.Enter] and [Placing.Name]. It may put
	// one off while the file is locked, but must keep their order.
	Later func(path string, write func())
}

func (f File) whenFree(write func()) {
	if f.Later != nil {
		f.Later(f.Path, write)
	} else {
		write()
	}
}

// read returns the file's entries in its own order, and warns of what it skips.
func (f File) read() ([]Entry, error) {
	data, err := f.contents()
	if err != nil {
		return nil, err
	}
	entries, warnings, err := parse(data)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", f.Path, err)
	}
	if len(warnings) > maxWarnings {
		warnings = append(warnings[:maxWarnings], fmt.Sprintf("%d more lines skipped", len(warnings)-maxWarnings))
	}
	for _, warning := range warnings {
		f.warn(f.Path + ": " + warning)
	}
	return entries, nil
}

// save keeps a backup of a file that holds more than our own form could.
func (f File) save(list []Entry) error {
	original, err := f.contents()
	if err != nil {
		return err
	}
	entries, _, _ := parse(original)
	if text, err := textfile.Decode(original); err != nil || strings.TrimSpace(text) != strings.TrimSpace(Format(cut(entries))) {
		backup, err := storage.Backup(f.Path, original)
		if err != nil {
			return err
		}
		f.warn(fmt.Sprintf("%s is being rewritten; the original is kept as %s", f.Path, backup))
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

func (f File) warn(message string) {
	if f.Warn != nil {
		f.Warn(message)
	}
}
