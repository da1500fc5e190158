package handin

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"regexp"

	"github.com/bodgit/sevenzip"
	"github.com/nwaples/rardecode/v2"

	"missile-command/compare/internal/rescue"
	"missile-command/internal/storage"
)

// This file lists one archive. All kinds but zip must be read from start to end, and so go to a temporary file.

const (
	mostUnpacked      = 1024 * storage.MiB // of a hand-in, with all the archives in it
	largestDictionary = 256 * storage.MiB
)

var (
	errTooMuchUnpacked = fmt.Errorf("it unpacks to more than %d MiB: unpack it, and name the folder",
		mostUnpacked/storage.MiB)
	errEncrypted = errors.New("it has a password: unpack the zip, 7z or rar first")

	packedEnding = regexp.MustCompile(`(?i)\.(zip|7z|rar|tar|tar\.gz|tgz)$`)
)

// IsPacked reports whether a file is an archive, by its name.
func IsPacked(name string) bool { return packedEnding.MatchString(name) }

// UnpackedName returns an archive's name without its ending.
func UnpackedName(name string) string { return packedEnding.ReplaceAllString(name, "") }

// List lists a file that is an archive. It opens no archive inside.
func (e Entry) List() (*Archive, error) { return e.list(&budget{mostUnpacked, mostEntries}) }

// budget is what is left of a hand-in's limits.
type budget struct {
	bytes   int64
	entries int
}

func (b *budget) spend(size int64) error {
	if size < 0 || size > b.bytes {
		return errTooMuchUnpacked
	}
	b.bytes -= size
	return nil
}

// unpacker fills one archive.
type unpacker struct {
	*Archive
	left  *budget
	spool *spool
}

func (e Entry) list(left *budget) (*Archive, error) {
	u, before := unpacker{&Archive{}, left, &spool{}}, left.bytes
	u.closers = append(u.closers, u.spool)
	if err := rescue.Wrap(func() error { return u.addAll(e) })(); err != nil {
		return nil, errors.Join(explained(err), u.Close())
	}
	u.sort()
	u.unpacked = before - left.bytes
	return u.Archive, nil
}

// addAll tells the kind by the first bytes, since students rename a rar when the course asks for a zip.
func (u unpacker) addAll(file Entry) error {
	packed, err := u.seekable(file)
	if err != nil {
		return err
	}
	const tarMarkAt = 257
	start := make([]byte, 2*tarMarkAt)
	_, _ = packed.ReadAt(start, 0) // a shorter file is taken for a zip, and refused as one
	switch {
	case packed.Size() == 0:
		return errors.New("it is an empty file")
	case bytes.HasPrefix(start, []byte("7z\xBC\xAF")):
		return damaged("7z", u.add7z(packed))
	case bytes.HasPrefix(start, []byte("Rar!")):
		return damaged("rar", u.addRar(packed))
	case bytes.HasPrefix(start, []byte("\x1F\x8B")):
		return damaged("tar.gz", u.addTarGz(packed))
	case bytes.HasPrefix(start[tarMarkAt:], []byte("ustar")) && !bytes.HasPrefix(start, []byte("PK\x03\x04")):
		return damaged("tar", u.addTar(packed))
	default:
		return u.addZip(packed)
	}
}

func damaged(kind string, err error) error {
	if _, isOfTheDisk := errors.AsType[*fs.PathError](err); err == nil || isOfTheDisk {
		return err
	}
	return fmt.Errorf("it is a damaged %s (%w)", kind, err)
}

// explained puts the causes that are no damage in our own words.
func explained(err error) error {
	failure, isOf7z := errors.AsType[*sevenzip.ReadError](err)
	switch {
	case isOf7z && failure.Encrypted,
		errors.Is(err, rardecode.ErrArchiveEncrypted), errors.Is(err, rardecode.ErrArchivedFileEncrypted):
		return errEncrypted
	case errors.Is(err, errTooMuchUnpacked), errors.Is(err, rardecode.ErrDictionaryTooLarge):
		return errTooMuchUnpacked
	case errors.Is(err, errTooManyEntries):
		return errTooManyEntries
	default:
		return err
	}
}

// seekable copies a file to the spool, unless it can be read in any order as it is.
func (u unpacker) seekable(file Entry) (*io.SectionReader, error) {
	opened, err := file.Open()
	if err != nil {
		return nil, err
	}
	u.closers = append(u.closers, opened)
	if direct, isDirect := opened.(io.ReaderAt); isDirect {
		return io.NewSectionReader(direct, 0, file.Size), nil
	}
	if err := u.left.spend(file.Size); err != nil {
		return nil, err
	}
	return u.spool.store(opened, file.Size)
}

// addStreamed stores a file as it goes by. A hidden one counts too, since it takes as long to get past.
func (u unpacker) addStreamed(name string, info fs.FileInfo, contents io.Reader) error {
	if len(u.Entries)+len(u.Folders)+len(u.Skipped)+len(u.Unread) > u.left.entries {
		return errTooManyEntries
	}
	const header = 512 // so that no endless row of empty files is free
	if err := errors.Join(u.left.spend(info.Size()), u.left.spend(header)); err != nil {
		return err
	}
	stored := io.NewSectionReader(bytes.NewReader(nil), 0, 0)
	if info.Mode().IsRegular() && !isHidden(cleaned(name)) {
		var err error
		if stored, err = u.spool.store(contents, info.Size()); err != nil {
			return err
		}
	} else if _, err := io.CopyN(io.Discard, contents, info.Size()); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	u.addPacked(name, info, func() (io.ReadCloser, error) { return reopen(stored), nil })
	return nil
}

func (u unpacker) add7z(packed *io.SectionReader) error {
	reader, err := sevenzip.NewReader(packed, packed.Size())
	if err != nil {
		return err
	}
	trial := *u.left // all sizes are known, so too much is refused before any of it is unpacked
	for _, file := range reader.File {
		if err := trial.spend(file.FileInfo().Size()); err != nil {
			return err
		}
	}
	for _, file := range reader.File {
		if err := u.add7zFile(file); err != nil {
			return err
		}
	}
	return nil
}

func (u unpacker) add7zFile(file *sevenzip.File) error {
	contents, err := file.Open()
	if err != nil {
		return err
	}
	defer contents.Close()
	sum := crc32.NewIEEE() // the library leaves this to its caller
	if err := u.addStreamed(file.Name, file.FileInfo(), io.TeeReader(contents, sum)); err != nil {
		return err
	}
	if file.CRC32 != 0 && file.CRC32 != sum.Sum32() {
		return fmt.Errorf("%s has the wrong checksum, or a password", file.Name)
	}
	return nil
}

func (u unpacker) addRar(packed io.Reader) error {
	reader, err := rardecode.NewReader(packed, rardecode.MaxDictionarySize(largestDictionary))
	for err == nil {
		var file *rardecode.FileHeader
		if file, err = reader.Next(); errors.Is(err, io.EOF) {
			return nil
		} else if err == nil {
			err = u.addStreamed(file.Name, rarInfo(file), reader)
		}
	}
	return err
}

// rarInfo borrows tar's header, since the library has no [fs.FileInfo] for its own.
func rarInfo(file *rardecode.FileHeader) fs.FileInfo {
	header := tar.Header{ModTime: file.ModificationTime}
	switch {
	case file.IsDir:
		header.Typeflag = tar.TypeDir
	case file.LinkType != rardecode.LinkTypeNone: // it has a size, but no contents
		header.Typeflag = tar.TypeSymlink
	case !file.Mode().IsRegular():
		header.Typeflag, header.Size = tar.TypeSymlink, file.UnPackedSize
	default:
		header.Typeflag, header.Size = tar.TypeReg, file.UnPackedSize
	}
	return header.FileInfo()
}

func (u unpacker) addTarGz(packed io.Reader) error {
	unzipped, err := gzip.NewReader(packed)
	if err != nil {
		return err
	}
	if err := u.addTar(unzipped); err != nil {
		return err
	}
	if _, err := io.CopyN(io.Discard, unzipped, storage.MiB); !errors.Is(err, io.EOF) { // the checksum comes last
		return err
	}
	return nil
}

func (u unpacker) addTar(packed io.Reader) error {
	for reader := tar.NewReader(packed); ; {
		file, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		switch file.Typeflag {
		case tar.TypeLink:
			file.Typeflag = tar.TypeSymlink // or it would pass for an empty file
		case tar.TypeXGlobalHeader:
			file.Name = ".header" // git's note on the archive, which is hidden as other tools' files are
		}
		if err := u.addStreamed(file.Name, file.FileInfo(), reader); err != nil {
			return err
		}
	}
}
