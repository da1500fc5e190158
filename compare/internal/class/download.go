package class

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"missile-command/compare/internal/slice"
)

// This file reads the names that Canvas and Moodle give to what students upload.

var (
	// The name and the user's number, or "anon" and a code. Then the file's number and name, or a page for a text.
	canvasName = regexp.MustCompile(
		`^(?:(.*?)_)??(?:(LATE|late)_)?(\d+|anon_[0-9A-Za-z]+)_(?:(\d+)_(.+)|((?:text|link)\.html))$`)
	// A name and a number, the kind of submission, and the file's name if it is in no folder.
	moodleName = regexp.MustCompile(`^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.*))?$`)
	// Canvas adds a number to the name of a file that the student has uploaded before.
	repeatedUpload = regexp.MustCompile(`^(.+?)(?:-\d+)+((?:\.tar)?\.\w+)$`)
)

// upload is one of a student's files or folders.
type upload struct {
	item
	own    string // its name as the student gave it, or "" for a folder that only holds their files
	number int64  // Canvas's, which is higher for a later upload
}

// fromDownload returns the hand-in that an item is part of, if Canvas or Moodle has named it.
func fromDownload(file item) (HandIn, bool) {
	if parts := moodleName.FindStringSubmatch(file.name); parts != nil {
		name, user, own := parts[1], parts[2], parts[3]
		id := strings.TrimSuffix(name+"_"+user, "_")
		return HandIn{ID: id, Student: name, uploads: []upload{{item: file, own: own}}}, true
	}
	parts := canvasName.FindStringSubmatch(file.name)
	if parts == nil {
		return HandIn{}, false
	}
	name, isLate, user, own := parts[1], parts[2] != "", parts[3], cmp.Or(parts[5], parts[6])
	number, _ := strconv.ParseInt(parts[4], 10, 64) // a text has none
	return HandIn{
		ID: strings.TrimPrefix(name+"_"+user, "_"), Student: cmp.Or(name, user), Late: &isLate,
		uploads: []upload{{file, own, number}},
	}, true
}

// isDownload reports whether Canvas or Moodle has named most of what may be code. A game's own
// files can have such names by chance, as explosion_64_64_sheet.png does.
func isDownload(items []item) bool {
	named, others := 0, 0
	for _, one := range slice.Filter(items, item.mayHoldCode) {
		if _, isNamed := fromDownload(one); isNamed {
			named++
		} else {
			others++
		}
	}
	return named > others || named > 1 && !slices.ContainsFunc(items, isOfAProject)
}

// firstName returns the name that an upload had before Canvas numbered it.
func (u upload) firstName() string {
	if u.number == 0 {
		return u.own
	}
	return repeatedUpload.ReplaceAllString(u.own, "$1$2")
}
