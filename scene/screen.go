package scene

// Screen is one state of the program: a menu, a game, Game Over.
//
// HandleEvent and Update return the screen to show next: the screen itself to
// stay, another to switch, or nil to quit. No screen has a loop of its own, so
// one loop serves them all and nothing recurses.
type Screen interface {
	Drawable
	HandleEvent(event Event) Screen
	Update(seconds float64) Screen
}
