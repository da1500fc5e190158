package play

import "missile-command/kit/medals"

// Medals are what a player earns from one run to the next. A game that awards
// them sets both fields, and Cover.MedalsPage to show them.
type Medals struct {
	// SetRecord tells the game what earlier runs have earned, or with nil that this
	// run earns nothing. Only its Assistant and its look may depend on that.
	SetRecord func(record *medals.Record)
	// Earned returns what this run has earned so far.
	Earned func() medals.Result
}
