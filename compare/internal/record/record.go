// Package record keeps the progress of a run through a class, so that no hand-in is played twice.
// Each hand-in's folder in the output has a small file, which is written after all the others.
package record

import (
	"encoding/json"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/internal/output"
	"missile-command/compare/internal/table"
)

const (
	fileName = ".progress.json"
	format   = "missile-compare progress"
	version  = 1
)

// Record is what is in one hand-in's folder.
type Record struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	HandIn  string `json:"hand_in"` // its ID. It keeps its folder for as long as it is in the class.
	// Fingerprint stands for the hand-in, the flags and the program. It is empty if the results must not be used again.
	Fingerprint string         `json:"fingerprint"`
	Files       []string       `json:"files"` // from the top of the output
	Summary     *table.Summary `json:"summary"`

	Folder string `json:"-"`
}

var unsafeInFolderName = regexp.MustCompile(`[^\pL\pN]+`)

// Place is a hand-in that needs a folder.
type Place struct{ ID, Name string }

// Load returns a record for each hand-in: the stored one, or else an empty one with a folder that no other has.
func Load(out *output.Folder, places []Place) (records []Record) {
	stored, isTaken := map[string]Record{}, map[string]bool{}
	for _, name := range out.Names() {
		if old, isRecord := read(out, name); isRecord {
			stored[old.HandIn], isTaken[strings.ToLower(old.Folder)] = old, true
		}
	}
	for index, place := range places {
		found, isStored := stored[place.ID]
		for number := index + 1; !isStored && (found.Folder == "" || isTaken[strings.ToLower(found.Folder)]); number++ {
			folder := fmt.Sprintf("%02d-%.40s", number, unsafeInFolderName.ReplaceAllString(place.Name, "-"))
			found = Record{HandIn: place.ID, Folder: folder}
		}
		records, isTaken[strings.ToLower(found.Folder)] = append(records, found), true
	}
	return records
}

// KeepOthers keeps the finished results of the hand-ins that this run was not given, since nothing replaces them.
func KeepOthers(out *output.Folder, places []Place) {
	for _, name := range out.Names() {
		if old, isRecord := read(out, name); isRecord && old.Summary != nil && !old.isAmong(places) {
			out.Keep(name)
			out.Keep(old.Files...)
		}
	}
}

func (r Record) isAmong(places []Place) bool {
	return slices.ContainsFunc(places, func(place Place) bool { return place.ID == r.HandIn })
}

// read takes only the folder from a record of another version.
func read(out *output.Folder, name string) (found Record, isRecord bool) {
	if path.Base(name) != fileName {
		return found, false
	}
	data, err := out.Read(name)
	if err != nil {
		return found, false
	}
	if err := json.Unmarshal(data, &found); err != nil || found.Version != version {
		found = Record{Format: found.Format, HandIn: found.HandIn}
	}
	found.Folder = path.Dir(name)
	return found, found.Format == format
}

// Reuse makes the stored results part of this run, if they are whole and were made from the same input.
func (r Record) Reuse(out *output.Folder, fingerprint string) bool {
	isMissing := func(name string) bool { return !out.Has(name) }
	if r.Fingerprint != fingerprint || r.Summary == nil || slices.ContainsFunc(r.Files, isMissing) {
		return false
	}
	out.Keep(path.Join(r.Folder, fileName))
	out.Keep(r.Files...)
	return true
}

// Save stores the record.
func (r Record) Save(out *output.Folder) error {
	r.Format, r.Version = format, version
	data, err := json.MarshalIndent(r, "", "  ")
	if err != nil {
		return err
	}
	return out.Write(path.Join(r.Folder, fileName), append(data, '\n'))
}
