package machine

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/font/gofont/goregular"

	"missile-command/compare/internal/disk"
	"missile-command/compare/internal/graphics"
)

// NewDisk returns an empty disk with the limits of a game.
func NewDisk() *disk.Disk {
	return disk.New(disk.Limits{Bytes: mostBytesInFiles, Files: mostFilesWritten})
}

// files is a game's disk, and what it has asked for there in vain.
type files struct {
	disk    *disk.Disk
	folder  string
	work    *work
	missing []string

	onStray func(Stray)
}

func newFiles(setup Setup, done *work) files {
	return files{disk: setup.Disk.Clone(), folder: disk.Clean(setup.Folder), work: done}
}

func (f *files) programPath() string { return "/" + path.Join(f.folder, "game.exe") }

// count adds the work of opening a file, so that a loop that only opens files is stopped too.
func (f *files) count(size int) {
	const stepsToOpen, bytesInStep = 2000, 16
	f.work.add(int64(stepsToOpen + size/bytesInStep))
}

func (f *files) locate(name string) string {
	if strings.HasPrefix(name, "/") {
		return disk.Clean(name)
	}
	return disk.Clean(f.folder + "/" + name)
}

var fontFile = regexp.MustCompile(`(?i)\.[to]t[fc]$`)

// IsFontFile reports whether a file is a font, by its name.
func IsFontFile(name string) bool { return fontFile.MatchString(name) }

// ReadAsset finds a font, picture or sound in any folder of the hand-in, since the
// student may have had a copy beside the program. A missing font is replaced.
func (f *files) ReadAsset(name string, kind graphics.AssetKind) ([]byte, bool) {
	data, found := f.disk.Read(f.locate(name))
	if !found {
		other := f.elsewhere(name)
		f.onStray(Stray{Path: name, FoundAt: other, IsFont: kind == graphics.Font})
		data, found = f.disk.Read(other)
	}
	f.count(len(data))
	switch {
	case found:
		return data, true
	case kind == graphics.Font && IsFontFile(name):
		return goregular.TTF, true
	case len(f.missing) < mostFaults && !slices.Contains(f.missing, name):
		f.missing = append(f.missing, name)
	}
	return nil, false
}

// elsewhere returns the file whose path ends most like a name, or "".
func (f *files) elsewhere(name string) string {
	const stepsForPath = 100
	paths := f.disk.Paths()
	f.work.add(int64(stepsForPath * len(paths)))
	for end := strings.ToLower(disk.Clean(name)); end != ""; _, end, _ = strings.Cut(end, "/") {
		for _, other := range paths {
			if strings.HasSuffix(strings.ToLower(other), "/"+end) {
				return other
			}
		}
	}
	return ""
}

// WriteAsset saves a picture on the game's own disk.
func (f *files) WriteAsset(name string, data []byte) bool { return f.disk.Write(f.locate(name), data) }

func systemFunctions() []hostFunction {
	const seedsApart = 0x9E3779B1
	return []hostFunction{
		{"seed", ":i", func(p *process, a arguments) { a.result(int64(uint32(p.seed-1) * seedsApart)) }},
		{"workingDirectory", "ii:", func(p *process, a arguments) {
			if folder := "/" + p.files.folder; len(folder) < int(a.int(1)) {
				p.memory.WriteString(a.address(0), folder)
			}
		}},
		{"useTextMode", "i:", func(p *process, a arguments) { p.files.disk.TextMode = a.int(0) != 0 }},
	}
}
