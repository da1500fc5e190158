package session

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/font/gofont/goregular"

	"missile-command/internal/storage"
)

// The game may change a small file, so each disk has its own. Larger ones are shared.
const largestOwnFile = 64 << 10

var (
	// AssetFile matches the name of a picture, a font or a sound.
	AssetFile = regexp.MustCompile(`(?i)\.(png|jpe?g|bmp|gif|tga|ttf|otf|wav|ogg|flac|mp3)$`)
	fontFile  = regexp.MustCompile(`(?i)\.[to]tf$`)
	scoreFile = regexp.MustCompile(`(?i)(score|high|top|best|leader|po[äa]ng)[^/]*\.(txt|dat|csv|sav)$`)
)

// Disk is the files that one or more runs of a game see: a copy of the hand-in, and an empty home.
type Disk struct {
	top, game, home, log string
	workingDirectory     string
	files                []string          // from the top of the hand-in
	original             map[string]string // the small ones
	missing              []string
}

// NewDisk copies the game's files. If keepScores is false, a score file that came with the game is emptied.
func NewDisk(game Game, keepScores bool) (*Disk, error) {
	top, err := os.MkdirTemp(game.Scratch, "run")
	if err != nil {
		return nil, err
	}
	// The spare folders catch paths such as "../../scores.txt".
	disk := &Disk{top: top, game: filepath.Join(top, "disk", "a", "b", "game"), home: filepath.Join(top, "disk", "home"), log: filepath.Join(top, "log")}
	disk.workingDirectory = filepath.Join(disk.game, game.Folder)
	err = filepath.WalkDir(game.Files, func(source string, entry fs.DirEntry, err error) error {
		name := strings.TrimPrefix(source, game.Files)
		if err != nil {
			return err
		} else if entry.IsDir() {
			return os.MkdirAll(disk.game+name, 0o755)
		}
		disk.files = append(disk.files, name)
		if scoreFile.MatchString(name) && !keepScores {
			return os.WriteFile(disk.game+name, nil, 0o644)
		}
		if data, err := storage.Read(source, largestOwnFile); err == nil {
			return os.WriteFile(disk.game+name, data, 0o644)
		}
		return os.Link(source, disk.game+name)
	})
	disk.original = disk.smallFiles()
	return disk, errors.Join(err, os.MkdirAll(disk.workingDirectory, 0o755), os.MkdirAll(disk.home, 0o755),
		os.WriteFile(filepath.Join(top, "font.ttf"), goregular.TTF, 0o644))
}

// locate returns the file that a relative path, or one from Windows, means. As on Windows,
// letter case does not count. An asset is found in any folder, and a missing font is replaced.
func (d *Disk) locate(name string, reads bool) string {
	slashed := strings.ReplaceAll(name, `\`, "/")
	wanted := filepath.Join(d.workingDirectory, slashed)
	if _, err := os.Stat(wanted); err == nil {
		return wanted
	}
	for _, file := range d.files {
		if strings.EqualFold(d.game+file, wanted) {
			return d.game + file
		}
	}
	if !reads || !AssetFile.MatchString(name) {
		return wanted
	}
	for end := "/" + slashed; strings.Contains(end, "/"); _, end, _ = strings.Cut(end, "/") {
		_, rest, _ := strings.Cut(strings.ToLower(end), "/")
		if index := slices.IndexFunc(d.files, func(file string) bool { return strings.HasSuffix(strings.ToLower(file), "/"+rest) }); index >= 0 {
			return d.game + d.files[index]
		}
	}
	if fontFile.MatchString(name) {
		return filepath.Join(d.top, "font.ttf")
	}
	if !slices.Contains(d.missing, name) {
		d.missing = append(d.missing, name)
	}
	return wanted
}

func (d *Disk) smallFiles() map[string]string {
	files := map[string]string{}
	_ = filepath.WalkDir(filepath.Join(d.top, "disk"), func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && !AssetFile.MatchString(name) {
			if data, err := storage.Read(name, largestOwnFile); err == nil {
				files[name] = string(data)
			}
		}
		return nil // what cannot be read is no score file
	})
	return files
}

// Changed returns the small files that the game has written, by their names without folders.
func (d *Disk) Changed() map[string]string {
	changed := map[string]string{}
	for name, text := range d.smallFiles() {
		if before, existed := d.original[name]; !existed || before != text {
			changed[path.Base(name)] = text
		}
	}
	return changed
}

// takeLog returns and removes what the sanitizer has written.
func (d *Disk) takeLog() (log string) {
	entries, _ := os.ReadDir(d.top)
	for _, entry := range entries {
		if name := filepath.Join(d.top, entry.Name()); strings.HasPrefix(name, d.log) {
			data, _ := storage.ReadStart(name)
			log += string(data)
			_ = os.Remove(name)
		}
	}
	return log
}
