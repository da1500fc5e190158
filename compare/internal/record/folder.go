package record

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
)

// FolderFor returns usual, or usual with a number, so that no other class's results are replaced.
// It takes the folder that is mostly of these hand-ins already, and else the first that holds no class.
func FolderFor(usual string, places []Place) string {
	const mostFolders = 1000
	var free string
	for number := 1; number <= mostFolders || free == ""; number++ {
		folder := usual
		if number > 1 {
			folder = fmt.Sprint(usual, "-", number)
		}
		switch stored, shared := countHandIns(os.DirFS(folder), places); {
		case 2*shared > stored:
			return folder
		case stored == 0 && free == "":
			free = folder
		}
	}
	return free
}

// countHandIns returns how many hand-ins have results in a folder, and how many of those are among the places.
func countHandIns(folder fs.FS, places []Place) (stored, shared int) {
	names, _ := fs.Glob(folder, "*/"+fileName) // only a wrong pattern fails
	for _, name := range names {
		var found Record
		data, err := fs.ReadFile(folder, name)
		if err == nil && json.Unmarshal(data, &found) == nil && found.isAmong(places) {
			shared++
		}
	}
	return len(names), shared
}
