package play

// Course is what only the course's own game needs.
type Course struct {
	// ExtraRules returns the further lines of instructions that the extras need.
	ExtraRules func(extras Extras) []string
	EndsAtMenu bool // Enter leads from Game Over to the main menu, and not to another game
}

// Extras are the course's four optional features, as -extras has chosen them.
type Extras struct {
	Menu, Towers, Rounds, HighScores bool
}
