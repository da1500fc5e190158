// Package info is what a game tells the screens about itself. It is apart from
// package menu so that a game's rules need not import the code for files.
package info

import "missile-command/scene"

// Instructions tell how a game is played. Rules and controls together have
// room for 16 lines. Every two sights of the legend take two of these.
type Instructions struct {
	Title    string
	Rules    []string // a line each, of up to about 110 characters
	Controls []Control
	Legend   []Sight
}

// Sight is something that the player will see, and what it means.
type Sight struct {
	Picture scene.Drawable // it draws within 72 by 48 units, centred on (0, 0)
	Line    string         // up to about 95 characters, which fill two rows
}

// Control is one action, and how to do it with each device.
type Control struct {
	Action, Mouse, Keyboard, Gamepad string
}

// Outcome is how a game ended.
type Outcome struct {
	Title string   // such as "Game Over"
	Lines []string // up to two above a score table, or else up to eight
	Score int
	Won   bool
	// Summary, if set, is shown beside the list in place of the lines. It draws
	// in an area of 640 by 440 units, whose top left corner is at (0, 0).
	Summary scene.Drawable
}
