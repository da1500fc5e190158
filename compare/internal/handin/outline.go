package handin

import (
	"regexp"
	"slices"
	"time"
)

var (
	mainDefinition  = regexp.MustCompile(`\b(w?main|w?WinMain)\s*\([^;{]*\{`)
	classDefinition = regexp.MustCompile(`\b(?:class|struct)\s+(\w+)[^;(){}]*\{`)
)

// Outline is what a search of the text, which is much faster than [Read], shows of a student's own sources.
type Outline struct {
	HasMain     bool      // or a source that cannot be read, and so may have it
	GameClasses []string  // those with names of this assignment
	Modified    time.Time // of the newest source
	Upload      int64     // of the latest source
}

// Outline looks through the sources that are not a library's.
func (a *Archive) Outline() (found Outline) {
	texts := &texts{read: map[string]text{}}
	for _, source := range ownSources(a.Entries, readProjects(a.Entries), texts).sources {
		text := texts.get(source)
		isUnreadable := text.err != nil && text.contents == ""
		found.HasMain = found.HasMain || isUnreadable ||
			containsAny(text.contents, "main", "Main") && mainDefinition.MatchString(text.contents)
		if containsAny(text.contents, gameWords()...) {
			for _, match := range classDefinition.FindAllStringSubmatch(text.contents, -1) {
				if containsAny(match[1], gameWords()...) {
					found.GameClasses = append(found.GameClasses, match[1])
				}
			}
		}
		if found.Upload = max(found.Upload, source.Upload); source.Modified.After(found.Modified) {
			found.Modified = source.Modified
		}
	}
	return found
}

// IsGame reports whether the sources seem to be of this assignment.
func (o Outline) IsGame() bool { return len(o.GameClasses) > 0 }

// ConflictsWith reports whether two sets of sources cannot be parts of one program.
func (o Outline) ConflictsWith(other Outline) bool {
	isShared := func(class string) bool { return slices.Contains(other.GameClasses, class) }
	return o.HasMain && other.HasMain || slices.ContainsFunc(o.GameClasses, isShared)
}

// IsForeign reports whether a folder has the name of a library or of a build's output.
func IsForeign(folder string) bool { return hasForeignName(folder) }
