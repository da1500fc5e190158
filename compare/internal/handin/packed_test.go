package handin

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/nwaples/rardecode/v2"
)

// The archives in testdata hold this game, and spel/.vs/cache. Their password is abc.
func smallGame() files {
	return files{
		"spel/main.cpp": "#include \"Tower.h\"\nint main() { Tower tower; }\n", "spel/Tower.h": "class Tower {};\n",
	}
}

func bytesOf(t *testing.T, name string) string {
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func (f files) zipped(t *testing.T) string { return bytesOf(t, f.zip(t)) }

// tarGz ends with some headers that have no contents.
func (f files) tarGz(more ...tar.Header) string {
	var data bytes.Buffer
	zipper := gzip.NewWriter(&data)
	writer := tar.NewWriter(zipper)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		_ = writer.WriteHeader(&tar.Header{Name: name, Size: int64(len(f[name]))})
		fmt.Fprint(writer, f[name])
	}
	for _, header := range more {
		_ = writer.WriteHeader(&header)
	}
	writer.Close()
	zipper.Close()
	return data.String()
}

// rar returns an archive of version 4, without compression.
func (f files) rar(flags uint16) string {
	block := func(kind byte, flags uint16, fields ...any) string {
		var body []byte
		for _, field := range fields {
			body, _ = binary.Append(body, binary.LittleEndian, field)
		}
		head, _ := binary.Append([]byte{kind}, binary.LittleEndian, []uint16{flags, uint16(7 + len(body))})
		head = append(head, body...)
		return string(binary.LittleEndian.AppendUint16(nil, uint16(crc32.ChecksumIEEE(head)))) + string(head)
	}
	const archiveBlock, fileBlock, endBlock, hasData = 0x73, 0x74, 0x7B, 0x8000
	const windows, version, stored = byte(2), byte(29), byte(0x30)
	data := "Rar!\x1A\x07\x00" + block(archiveBlock, 0, make([]byte, 6))
	for _, name := range slices.Sorted(maps.Keys(f)) {
		size, sum := uint32(len(f[name])), crc32.ChecksumIEEE([]byte(f[name]))
		data += block(fileBlock, hasData|flags, size, size, windows, sum, uint32(0), version, stored,
			uint16(len(name)), uint32(0), []byte(name), make([]byte, 8)) + f[name]
	}
	return data + block(endBlock, 0)
}

func saved(t *testing.T, name, data string) string {
	return filepath.Join(files{name: data}.folder(t), name)
}

func TestEveryKindOfArchiveIsReadAloneOrInsideAnotherWhateverItsName(t *testing.T) {
	for kind, data := range map[string]string{
		"zip": smallGame().zipped(t), "7z": bytesOf(t, "testdata/game.7z"),
		"rar": smallGame().rar(0), "tar.gz": smallGame().tarGz(),
	} {
		for _, name := range []string{"a." + kind, "a.zip"} {
			if got := outline(t, saved(t, name, data)); got != "spel/Tower.h spel/main.cpp | " {
				t.Errorf("a %s called %s gives %s", kind, name, got)
			}
			around := files{name: data, "report.pdf": ""}
			for _, outer := range []string{around.folder(t), around.zip(t), saved(t, "outer.tgz", around.tarGz())} {
				if got := outline(t, outer); got != name+"/spel/Tower.h "+name+"/spel/main.cpp | " {
					t.Errorf("a %s called %s in %s gives %s", kind, name, outer, got)
				}
			}
		}
	}
}

func TestAnArchiveBesideTheProgramAddsDataButNoCode(t *testing.T) {
	hand := smallGame()
	hand["backup.zip"], hand["cut.7z"] = smallGame().zipped(t), "7z\xBC\xAF"
	hand["art.zip"] = files{"tower.png": ""}.zipped(t)
	if got := outline(t, hand.folder(t)); got != "spel/Tower.h spel/main.cpp | backup.zip cut.7z" {
		t.Errorf("got %s", got)
	}
	archive, _ := Open(hand.folder(t))
	defer archive.Close()
	if archive.Entries[0].Path != "art.zip/tower.png" {
		t.Errorf("the files are %v", archive.Entries)
	}
}

func TestNoNameInAStreamLeadsOutsideAndNoFileIsLeft(t *testing.T) {
	hostile := files{"../up.cpp": "", "/abs.cpp": "", `C:\drive.cpp`: "", "a.cpp": ""}
	links := []tar.Header{
		{Name: "hard.cpp", Typeflag: tar.TypeLink, Linkname: "a.cpp"},
		{Name: "soft.cpp", Typeflag: tar.TypeSymlink, Linkname: "../secret.cpp"},
	}
	const refused = "a.cpp | ../up.cpp /abs.cpp C:/drive.cpp"
	archives := map[string]string{
		refused:                        saved(t, "a.rar", hostile.rar(0)),
		refused + " hard.cpp soft.cpp": saved(t, "a.tgz", hostile.tarGz(links...)),
	}
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	for want, name := range archives {
		if got := outline(t, name); got != want {
			t.Errorf("got %s, not %s", got, want)
		}
	}
	if left, _ := os.ReadDir(temporary); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

func TestAnArchiveThatCannotBeUsedIsRefusedWithItsCause(t *testing.T) {
	nested := smallGame().zipped(t)
	for range deepestArchive + 1 {
		nested = files{"again.zip": nested}.zipped(t)
	}
	const hasPassword = 0x404
	sevenZip, rar, tarGz := bytesOf(t, "testdata/stored.7z"), smallGame().rar(0), smallGame().tarGz()
	for index, test := range []struct{ data, want string }{
		{"", "empty"},
		{bytesOf(t, "testdata/password.7z"), "has a password"},
		{bytesOf(t, "testdata/password-on-names.7z"), "has a password"},
		{smallGame().rar(hasPassword), "has a password"},
		{sevenZip[:60], "damaged 7z"},
		{strings.Replace(sevenZip, "class", "glass", 1), "wrong checksum"},
		{rar[:len(rar)-20], "damaged rar"},
		{strings.Replace(rar, "class", "glass", 1), "damaged rar"},
		{tarGz[:len(tarGz)-6], "damaged tar.gz"},
		{files{}.tarGz(tar.Header{Name: "large.bin", Size: mostUnpacked + 1}), "more than 1024 MiB"},
		{nested, "nested more than 4 deep"},
	} {
		if _, err := read(saved(t, "a.zip", test.data)); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("archive %d gives %v, which does not say %q", index, err, test.want)
		}
	}
}

func TestTheLimitsHoldForAllArchivesTogether(t *testing.T) {
	part := files{"a.txt": strings.Repeat("a", 10_000), "b.txt": "", "c.txt": ""}.tarGz()
	folder := files{"1.tgz": part, "2.tgz": part}.folder(t)
	for want, limits := range map[error]nest{
		errTooMuchUnpacked: {budget{15_000, 100}, 10},
		errTooManyEntries:  {budget{50_000, 7}, 10},
		errTooManyArchives: {budget{50_000, 100}, 1},
		nil:                {budget{50_000, 8}, 2},
	} {
		archive, _ := List(folder)
		if err := errors.Join(limits.unpack(archive, 0), archive.Close()); !errors.Is(err, want) {
			t.Errorf("got %v, not %v", err, want)
		}
	}
}

func TestALinkInARarHasNothingToRead(t *testing.T) {
	link := &rardecode.FileHeader{LinkType: rardecode.LinkTypeHardLink, UnPackedSize: 5}
	if info := rarInfo(link); info.Size() != 0 || info.Mode().IsRegular() {
		t.Errorf("it has %d bytes and the mode %v", info.Size(), info.Mode())
	}
}
