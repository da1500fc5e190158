// Package packing finds out whether a hand-in is packed so that it works on the teacher's machine.
package packing

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/advice"
	"missile-command/compare/internal/handin"
	"missile-command/compare/internal/result"
)

const mostFindings = 5

var (
	document    = regexp.MustCompile(`(?i)\.(docx?|odt|pdf|rtf|gdoc|pages)$`)
	namedReport = regexp.MustCompile(`(?i)r[ae]p+ort`)
	// The assignment's own text, a library's papers, and the file with which Word locks a document.
	otherDocument = regexp.MustCompile(`(?i)assignment|uppgift|instru[ck]tion|licen[cs]e|^~\$`)
	inSFML        = regexp.MustCompile(`(?i)(^|/)sfml[^/]*/(lib|bin|docs?|examples|include)/`)
	built         = regexp.MustCompile(`(?i)\.(exe|o|i?obj|i?pdb|idb|ilk|i?pch|recipe|vc\.db)$|\.tlog(/|$)|CMakeFiles/`)
)

// Report returns the path of the document that is most likely the report, or "".
func Report(entries []handin.Entry) (best string) {
	for _, entry := range entries {
		switch name := path.Base(entry.Path); {
		case !document.MatchString(name) || inSFML.MatchString(entry.Path):
		case namedReport.MatchString(name) && !strings.HasPrefix(name, "~$"):
			return entry.Path
		case best == "" && !otherDocument.MatchString(name):
			best = entry.Path
		}
	}
	return best
}

// BuildOutput returns the size of what a compiler and Visual Studio have made.
// SFML's own files are needed, and do not count.
func BuildOutput(archive *handin.Archive) (bytes int64) {
	for _, cache := range archive.Caches {
		bytes += max(cache.Size, 0)
	}
	for _, entry := range archive.Entries {
		if built.MatchString(entry.Path) && !inSFML.MatchString(entry.Path) {
			bytes += max(entry.Size, 0)
		}
	}
	return bytes
}

// StaleProject finds the sources that the Visual Studio project names in vain, and those that it leaves out.
func StaleProject(own *handin.HandIn, entries []handin.Entry) (found []result.Finding) {
	if own.Project == nil {
		return nil
	}
	project := path.Base(own.Project.Path)
	for _, name := range own.Project.Missing[:min(len(own.Project.Missing), mostFindings)] {
		found = append(found, result.Finding{
			Rule: advice.StaleProject, Message: fmt.Sprintf("%s names %s, which is not in the hand-in.", project, name),
			Evidence: mention(entries, own.Project.Path, baseName(name)),
		})
	}
	for _, file := range own.Program.Files {
		if len(found) < mostFindings && !slices.Contains(own.Listed, file.Path) && mustBeCompiled(own.Program, file) {
			found = append(found, result.Finding{
				Rule:     advice.StaleProject,
				Message:  fmt.Sprintf("The game needs %s, which %s leaves out.", file.Path, project),
				Evidence: result.Quote(own.Program, cpp.Place{File: file.Path, Line: 1, Last: 1}, 1),
			})
		}
	}
	return found
}

func mustBeCompiled(program *cpp.Program, file *cpp.File) bool {
	includes := func(other *cpp.File) bool { return slices.Contains(other.Includes, file.Path) }
	isInFile := func(function *cpp.Function) bool { return function.File == file.Path }
	return !handin.IsHeader(file.Path) && !slices.ContainsFunc(program.Files, includes) &&
		slices.ContainsFunc(program.Functions, isInFile)
}

// mention returns the first line of a file that has a word in it, or nothing.
func mention(entries []handin.Entry, file, word string) result.Evidence {
	const largestFile, longestLine = 1 << 20, 200
	index := slices.IndexFunc(entries, func(entry handin.Entry) bool { return entry.Path == file })
	if index < 0 || entries[index].Size > largestFile {
		return result.Evidence{}
	}
	data, _ := entries[index].Read() // the finding is true without its line too
	for index, line := range strings.Split(string(data), "\n") {
		if strings.Contains(strings.ToLower(line), word) && len(line) <= longestLine {
			return result.Evidence{File: file, Line: index + 1, Code: strings.ToValidUTF8(strings.TrimSpace(line), "?")}
		}
	}
	return result.Evidence{}
}

// baseName returns the last part of a path of any system, in lower case.
func baseName(name string) string { return strings.ToLower(name[strings.LastIndexAny(name, `/\`)+1:]) }
