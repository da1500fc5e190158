// Package graphvizcache gives go-graphviz a cache that is the user's own, and whole.
//
// That library translates Graphviz while it is being initialised, and keeps the result in the folder for
// temporary files. It panics if what it finds there is another user's, or is cut short, and it has no
// option for this. So this package names another folder as the temporary one, just for that moment.
//
// That needs this package to be initialised first. Go takes packages in the order of their paths, as
// soon as their imports are ready, and the library waits for path/filepath. So import only os and strconv here.
package graphvizcache

import (
	"os"
	"strconv"
)

// The variables that os.TempDir reads: on Windows, and elsewhere.
var names = [...]string{"TMP", "TMPDIR"}

var usual, folder = redirect()

func redirect() (usual map[string]string, folder string) {
	usual = map[string]string{}
	folder = choose()
	for _, name := range names {
		if value, isSet := os.LookupEnv(name); isSet {
			usual[name] = value
		}
		_ = os.Setenv(name, folder) // it fails only for a wrong name
	}
	return usual, folder
}

// Restore ends the moment. Call it from the init function of a package that imports the library.
func Restore() {
	for _, name := range names {
		if value, wasSet := usual[name]; wasSet {
			_ = os.Setenv(name, value)
		} else {
			_ = os.Unsetenv(name)
		}
	}
	if files := listFiles(folder + libraryFolder); files != "" && !isWhole(folder) {
		_ = os.WriteFile(folder+listFile, []byte(files), 0o600) // without it, the next start translates again
	}
}

const (
	libraryFolder = "/go-graphviz"
	listFile      = "/complete.txt"

	translationSize = 16 << 20 // at most
)

// choose returns a folder whose cache is whole, or can be made. Failing that, it returns
// one that cannot exist, and the library then does without a cache.
func choose() string {
	const none = os.DevNull + "/none"
	top, err := os.UserCacheDir()
	if err != nil {
		return none
	}
	folder := top + "/missile-compare/graphviz"
	switch {
	case isWhole(folder) && hasRoom(folder, 1):
		return folder
	case os.MkdirAll(folder, 0o700) == nil && discard(folder+libraryFolder) && hasRoom(folder, translationSize):
		return folder
	default:
		return none
	}
}

// isWhole reports whether the cache is as the last start left it.
func isWhole(folder string) bool {
	stored, err := os.ReadFile(folder + listFile)
	return err == nil && string(stored) == listFiles(folder+libraryFolder)
}

// discard deletes the translations, but not one that another copy of the program is writing.
func discard(folder string) (succeeded bool) {
	succeeded = true
	eachTranslation(folder, func(path string, _ int64) {
		if err := os.Remove(path); err != nil && !os.IsNotExist(err) {
			succeeded = false
		}
	})
	return succeeded
}

func hasRoom(folder string, needed int) bool {
	file, err := os.CreateTemp(folder, "room")
	if err != nil {
		return false
	}
	defer os.Remove(file.Name())
	defer file.Close()
	_, err = file.Write(make([]byte, needed))
	return err == nil
}

// listFiles returns a line with the size and the path of each translation.
func listFiles(folder string) (lines string) {
	eachTranslation(folder, func(path string, size int64) { lines += strconv.FormatInt(size, 10) + " " + path + "\n" })
	return lines
}

// eachTranslation visits the finished ones, whose names are hashes.
func eachTranslation(folder string, visit func(path string, size int64)) {
	const hashLength = 64
	entries, _ := os.ReadDir(folder) // with no folder there are none
	for _, entry := range entries {
		if path := folder + "/" + entry.Name(); entry.IsDir() {
			eachTranslation(path, visit)
		} else if info, err := entry.Info(); err == nil && len(entry.Name()) == hashLength {
			visit(path, info.Size())
		}
	}
}
