package examine

import (
	"missile-command/compare/internal/check"
	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/packing"
	"missile-command/compare/internal/play"
	"missile-command/compare/internal/result"
)

// addPacking says whether the hand-in will work on another machine. Seen is nil if the game was not played.
func addPacking(found *result.Result, subject play.Subject, seen *observe.Game) {
	entries, program := subject.Archive.Entries, subject.Code.Program
	var strays []machine.Stray
	if seen == nil {
		strays = packing.StraysInCode(program, entries)
	} else {
		for _, run := range seen.Runs {
			strays = append(strays, run.Strays...)
		}
	}
	assets, lostFont := packing.MissingAssets(program, strays)
	if lostFont != "" {
		found.LostFont = lostFont
		check.DoubtText(found.Criteria, lostFont)
	}
	found.Findings = append(append(found.Findings, assets...), packing.StaleProject(subject.HandIn, entries)...)
	found.Report, found.BuildOutputBytes = packing.Report(entries), packing.BuildOutput(subject.Archive)
}
