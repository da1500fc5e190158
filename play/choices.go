package play

// Choices are what the player can choose for a game.
type Choices struct {
	HasDifficulty bool // the choice is Setup.Difficulty
	Daily         bool // the day's game, whose seed is the date, and which has its own save and scores
	// Levels name the places where a game can start, such as "Wave 5". The choice is Setup.Level.
	Levels []string
	// Switches are the game's own settings. Read them with Setup.On.
	Switches []Switch
}

// Switch is a setting of one game that is on or off.
type Switch struct {
	Name    string // in the settings file: lower-case letters and hyphens
	Label   string // in the menu
	Default bool
}
