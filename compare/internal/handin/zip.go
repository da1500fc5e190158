package handin

import (
	"archive/zip"
	"compress/flate"
	"errors"
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	errPacking   = errors.New("it is packed with Deflate64 or another method that cannot be read: unpack the zip first")
	errEncrypted = errors.New("it has a password: unpack the zip first")

	driveLetter = regexp.MustCompile(`^[A-Za-z]:/`)
)

func openZip(name string) (*Archive, error) {
	reader, err := zip.OpenReader(name)
	switch {
	case errors.Is(err, zip.ErrFormat):
		return nil, errors.New("it is neither a folder nor a whole zip: name the game's folder, or unpack it first")
	case err != nil:
		return nil, err
	case len(reader.File) > mostEntries:
		return nil, errors.Join(errTooManyEntries, reader.Close())
	}
	reader.RegisterDecompressor(deflate64, flate.NewReader)
	archive := &Archive{Closer: reader}
	for _, file := range reader.File {
		name := path.Clean(strings.ReplaceAll(readable(file.Name), `\`, "/"))
		switch {
		case strings.Count(name, "/") > deepestFolder:
			return nil, errors.Join(errTooDeep, reader.Close())
		case !fs.ValidPath(name) || driveLetter.MatchString(name):
			archive.Skipped = append(archive.Skipped, note(name, "its name leads outside the zip"))
		case !file.FileInfo().IsDir() && !strings.HasSuffix(file.Name, `\`):
			name = strings.ReplaceAll(name, ":", "_") // a Mac stores a slash so, but no file on Windows can have it
			archive.add(name, file.FileInfo(), func() (io.ReadCloser, error) { return unpack(file) })
		}
	}
	slices.SortStableFunc(archive.Entries, func(a, b Entry) int { return strings.Compare(a.Path, b.Path) })
	return archive, nil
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
