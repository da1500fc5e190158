package handin

import (
	"errors"
	"io"
	"os"
)

// spool is a temporary file that holds unpacked files end to end. So no name from an archive reaches the disk.
type spool struct {
	file *os.File // nil until something is stored
	size int64
}

// store copies a file, which must be as long as its archive says.
func (s *spool) store(contents io.Reader, size int64) (_ *io.SectionReader, err error) {
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "missile-compare-"); err != nil {
			return nil, err
		}
		_ = os.Remove(s.file.Name()) // so that a kill leaves nothing. Windows refuses, and there Close does it.
	}
	copied, err := io.Copy(s.file, io.LimitReader(contents, size+1))
	if err == nil && copied != size {
		err = errors.New("a file in it is not of the stated size")
	}
	s.size += copied
	return io.NewSectionReader(s.file, s.size-copied, copied), err
}

func (s *spool) Close() error {
	if s.file == nil {
		return nil
	}
	err := s.file.Close()
	_ = os.Remove(s.file.Name()) // see store
	return err
}

// spooled is an open file in a spool.
type spooled struct{ *io.SectionReader }

func reopen(stored *io.SectionReader) spooled { return spooled{io.NewSectionReader(stored.Outer())} }

func (spooled) Close() error { return nil }
