package handin

import (
	"archive/zip"
	"compress/flate"
	"errors"
	"io"
)

var errPacking = errors.New("it is packed with Deflate64 or another method that cannot be read: unpack the zip first")

// addZip unpacks nothing, since each file of a zip can be read by itself.
func (a *Archive) addZip(packed *io.SectionReader) error {
	const mostInAClass = 10 * mostEntries
	reader, err := zip.NewReader(packed, packed.Size())
	switch {
	case errors.Is(err, zip.ErrFormat):
		return errors.New("it is neither a folder nor a whole zip, 7z, rar or tar.gz")
	case err != nil:
		return err
	case len(reader.File) > mostInAClass:
		return errTooManyEntries
	}
	reader.RegisterDecompressor(deflate64, flate.NewReader)
	for _, file := range reader.File {
		a.addPacked(file.Name, file.FileInfo(), func() (io.ReadCloser, error) { return unpack(file) })
	}
	return nil
}

// Deflate64 is Deflate with a longer reach, which a short file seldom needs. So it is read
// as Deflate, and the zip's checksum tells whether that gave the right text.
const deflate64 = 9

func unpack(file *zip.File) (io.ReadCloser, error) {
	const encrypted = 1
	if file.Flags&encrypted != 0 {
		return nil, errEncrypted
	}
	reader, err := file.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, errPacking
	} else if err == nil && file.Method == deflate64 {
		return deflate64Reader{reader}, nil
	}
	return reader, err
}

// deflate64Reader names the likely cause of an error.
type deflate64Reader struct{ io.ReadCloser }

func (r deflate64Reader) Read(data []byte) (int, error) {
	count, err := r.ReadCloser.Read(data)
	if err != nil && !errors.Is(err, io.EOF) {
		return count, errPacking
	}
	return count, err
}
