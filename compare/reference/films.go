package reference

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	_ "embed" // for the films
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

// FilmsFile is where the films are stored, from the top of the project.
const FilmsFile = "compare/reference/films.json.gz"

//go:embed films.json.gz
var storedFilms []byte

// Reel has the films of one game, each by the ID of its criterion. Package film makes it.
type Reel struct {
	Frames []byte            // for the page's script
	Stills map[string][]byte // a JPEG of each deciding moment
}

// Films is the reel of our C++ version.
type Films struct {
	Reel
	Stamp string // what it was made from
}

// Stamp changes with the game in a folder and with the format of a reel, but not with how the game is played.
func Stamp(game fs.FS, format int) (string, error) {
	names, err := fs.Glob(game, "[is]*/*.[ch]pp") // include and source
	if err != nil || len(names) == 0 {
		return "", errors.Join(err, errors.New("the C++ version was not found"))
	}
	sum := sha256.New()
	for _, name := range names {
		text, err := fs.ReadFile(game, name)
		if err != nil {
			return "", err
		}
		fmt.Fprintln(sum, name, strings.Fields(string(text)))
	}
	return fmt.Sprintf("%d %x", format, sum.Sum(nil)), nil
}

// Encode returns what [FilmsFile] holds.
func (f Films) Encode() ([]byte, error) {
	var data bytes.Buffer
	compressor := gzip.NewWriter(&data)
	err := errors.Join(json.NewEncoder(compressor).Encode(f), compressor.Close())
	return data.Bytes(), err
}

// LoadFilms returns the films that are built in.
func LoadFilms() (films Films, err error) {
	reader, err := gzip.NewReader(bytes.NewReader(storedFilms))
	if err != nil {
		return Films{}, err
	}
	err = json.NewDecoder(reader).Decode(&films)
	return films, err
}
