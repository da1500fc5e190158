package packing

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/advice"
	"missile-command/compare/internal/handin"
	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/project"
	"missile-command/compare/internal/result"
)

var (
	absolutePath = regexp.MustCompile(`^([A-Za-z]:)?[/\\]`)
	windowsFonts = regexp.MustCompile(`(?i)windows[/\\]+fonts`)
	assetFile    = regexp.MustCompile(`(?i)\.([to]t[fc]|png|jpe?g|bmp|gif|tga|wav|ogg|flac|mp3)$`)
	loads        = regexp.MustCompile(`^(load|open)FromFile$`)
	plainLiteral = regexp.MustCompile(`^"([^"]+)"$`)
	sandboxDrive = regexp.MustCompile(`^/([A-Za-z])/`)
)

// StraysInCode is for a game that was not played. It sees only the paths that are written out where they are loaded.
func StraysInCode(program *cpp.Program, entries []handin.Entry) (strays []machine.Stray) {
	places := map[string]string{}
	for _, entry := range entries {
		places[baseName(entry.Path)] = entry.Path
	}
	for _, call := range program.Actions(cpp.Call) {
		if !loads.MatchString(call.Name) || len(call.Arguments) == 0 || !plainLiteral.MatchString(call.Arguments[0]) {
			continue
		}
		name := strings.ReplaceAll(strings.Trim(call.Arguments[0], `"`), `\\`, `\`)
		place := places[baseName(name)]
		if assetFile.MatchString(name) && (place == "" || absolutePath.MatchString(name)) {
			line := machine.Line{File: call.File, Line: call.Line}
			strays = append(strays, machine.Stray{
				Path: name, FoundAt: place, IsFont: machine.IsFontFile(name), Line: line,
			})
		}
	}
	return strays
}

// MissingAssets returns the advice on strays, and the name of a font that no teacher's machine will find, or "".
func MissingAssets(program *cpp.Program, strays []machine.Stray) (found []result.Finding, lostFont string) {
	isKnown := map[string]bool{}
	for _, stray := range strays {
		name := baseName(stray.Path)
		spellings := literalsNaming(program, name)
		if isKnown[name] || name == "" || hasFallback(program, stray, spellings) {
			continue
		}
		isKnown[name] = true
		if stray.IsFont && lostFont == "" && (stray.FoundAt == "" || isOutside(stray.Path)) {
			lostFont = name
		}
		finding := result.Finding{Rule: advice.MissingAsset, Message: describe(stray)}
		if len(spellings) > 0 {
			finding.Evidence = result.Quote(program, spellings[0].Place, 1)
		} else if program.File(stray.File) != nil {
			line := stray.Line.Line
			finding.Evidence = result.Quote(program, cpp.Place{File: stray.File, Line: line, Last: line}, 1)
		}
		found = append(found, finding)
	}
	return found[:min(len(found), mostFindings)], lostFont
}

// literalsNaming returns the different paths in the code that end in a file's name.
func literalsNaming(program *cpp.Program, name string) (found []cpp.Literal) {
	for _, file := range program.Files {
		for _, literal := range file.Literals {
			isSame := func(other cpp.Literal) bool { return other.Text == literal.Text }
			if baseName(literal.Text) == name && !slices.ContainsFunc(found, isSame) {
				found = append(found, literal)
			}
		}
	}
	return found
}

// hasFallback reports whether the game would have gone on to a path that works. The sandbox never lets it get that far.
func hasFallback(program *cpp.Program, stray machine.Stray, spellings []cpp.Literal) bool {
	if stray.FoundAt != "" && len(spellings) > 1 {
		return true
	}
	file := program.File(stray.File)
	isOfWindows := func(literal cpp.Literal) bool { return windowsFonts.MatchString(literal.Text) }
	return stray.IsFont &&
		(windowsFonts.MatchString(stray.Path) || file != nil && slices.ContainsFunc(file.Literals, isOfWindows))
}

// isOutside is false of an absolute path that the game has made from its own folder.
func isOutside(name string) bool {
	return absolutePath.MatchString(name) && !strings.Contains(strings.ReplaceAll(name, `\`, "/"), project.Root[1:])
}

func describe(stray machine.Stray) string {
	name := sandboxDrive.ReplaceAllString(inHandIn(stray.Path), "$1:/")
	switch {
	case isOutside(stray.Path):
		return fmt.Sprintf("%s is an absolute path, which only your own computer has.", name)
	case stray.FoundAt != "":
		return fmt.Sprintf("%s is not found from the folder where the game starts. The hand-in has it as %s.",
			name, inHandIn(stray.FoundAt))
	case stray.IsFont:
		return fmt.Sprintf("The font %s is not in the hand-in. Without it no text shows.", name)
	default:
		return fmt.Sprintf("%s is not in the hand-in.", name)
	}
}

// inHandIn takes the sandbox's own folders off a path.
func inHandIn(name string) string {
	if _, inside, isInside := strings.Cut(name, project.Root+"/"); isInside {
		return inside
	}
	return name
}
