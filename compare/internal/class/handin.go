package class

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"slices"

	"missile-command/compare/internal/handin"
	"missile-command/internal/storage"
)

// HandIn is all that one student handed in.
type HandIn struct {
	ID      string // the path as it was given, or the student's name and number. No other in the class has it.
	Student string // as the download or the folder names them
	Late    *bool  // nil if it is not known

	uploads      []upload
	mayBeSeveral func(item) error // says why the only upload is not one student's, or is nil if it surely is
}

// Open lists the student's files, with the archives among them opened. The caller closes the result.
func (h HandIn) Open() (*handin.Archive, error) {
	if h.mayBeSeveral != nil && len(h.uploads) == 1 {
		if err := h.mayBeSeveral(h.uploads[0].item); err != nil {
			return nil, err
		}
	}
	list := h.listAll
	if only := h.uploads[0]; len(h.uploads) == 1 && (only.own == "" || only.isContainer()) {
		list = only.list
	}
	archive, err := list()
	if err != nil {
		return nil, err
	}
	if err := archive.Unpack(); err != nil {
		return nil, errors.Join(err, archive.Close())
	}
	return archive, nil
}

// listAll puts the uploads side by side under the student's own names, the latest of each. It opens no archive.
func (h HandIn) listAll() (*handin.Archive, error) {
	all, latest := &handin.Archive{}, map[string]string{}
	lastFirst := func(a, b upload) int { return cmp.Compare(b.number, a.number) }
	for _, one := range slices.SortedStableFunc(slices.Values(h.uploads), lastFirst) {
		if one.isFolder || one.err != nil {
			folder, err := one.list()
			if err != nil {
				return nil, errors.Join(err, all.Close())
			}
			all.Include(cmp.Or(one.own, "."), folder)
			continue
		}
		for _, name := range one.names() {
			if later, isTaken := latest[name]; !isTaken {
				file := one.file
				file.Path, file.Upload, latest[name] = name, one.number, one.own
				all.Entries = append(all.Entries, file)
			} else if one.mayHoldCode() {
				all.Replace(one.own, later)
			}
		}
	}
	return all, nil
}

// names returns what a file is called in the hand-in. Tower-1.h must be Tower.h for an #include to find it.
// But blast-1.png may be a second upload or the first picture of several, so it has both names.
func (u upload) names() []string {
	switch {
	case u.own == "":
		return []string{u.name}
	case handin.IsSource(u.own) || projectFile.MatchString(u.own):
		return []string{u.firstName()}
	case handin.IsPacked(u.own):
		return []string{u.own} // what is inside tells which replaces which
	default:
		return slices.Compact([]string{u.own, u.firstName()})
	}
}

const mostCompared = 4096 * storage.MiB

// Fingerprint returns a text that changes with the settings, and with the name or the contents of any file.
// It opens no archive.
func (h HandIn) Fingerprint(settings string) (string, error) {
	archive, err := h.listAll()
	if err != nil {
		return "", err
	}
	defer archive.Close()
	left := int64(mostCompared)
	for _, file := range archive.Entries {
		if file.Size < 0 || file.Size > left {
			return "", fmt.Errorf("it is larger than %d MiB", mostCompared/storage.MiB)
		}
		left -= file.Size
	}
	sum := sha256.New()
	fmt.Fprintln(sum, settings, h.mayBeSeveral == nil, archive.Earlier, archive.Skipped, archive.Unread)
	for _, file := range archive.Entries {
		fmt.Fprintf(sum, "%q %d %d\n", file.Path, file.Size, file.Upload)
		fmt.Fprintln(sum, copyFile(sum, file)) // a file that cannot be read is a change too
	}
	return fmt.Sprintf("%x", sum.Sum(nil)), nil
}

func copyFile(to io.Writer, file handin.Entry) error {
	contents, err := file.Open()
	if err != nil {
		return err
	}
	defer contents.Close()
	_, err = io.CopyN(to, contents, file.Size)
	return err
}
