package screen

import "missile-command/scene"

// These keys name the scene.Commanded events that the assistant sends. None is a click or a
// press of a key, because an old replay may hold any of those, and they must do what they did.
const (
	// CaptureKey orders a capture of the saucer whose menu is open.
	CaptureKey scene.Key = "t"
	// WaitKey keeps the dialogs of the current attack open until they are answered.
	WaitKey scene.Key = "w"
	// RevealKey shows the project that was finished last.
	RevealKey scene.Key = "r"
	// LessonKey notes that the player has had a lesson. The event's X is the lesson's number.
	LessonKey scene.Key = "l"
)

func (c *Campaign) obey(command scene.Event) {
	switch key := command.Key; {
	case key == CaptureKey && c.menu.OffersCapture():
		c.press(c.menu.CaptureButton())
	case key == WaitKey:
		c.war.WaitForPlayer()
	case key == RevealKey && c.mode == Watching && len(c.war.Lab.Done) > 0:
		c.mode, c.modeTicks = Revealing, 0
	case key == LessonKey:
		c.war.NoteLesson(int(command.Position.X))
		c.changes++
	}
}
