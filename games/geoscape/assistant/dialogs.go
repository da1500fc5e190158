package assistant

import (
	"missile-command/games/geoscape/screen"
	"missile-command/scene"
)

// dialogs opens the reveal of each finished project, and makes an attack wait for its answers.
type dialogs struct {
	campaign *screen.Campaign
	revealed int // projects
	// A game that nobody plays, as with -headless, must come to its end by itself.
	hasPlayer bool
}

// join takes a war that is under way as one that a person has continued.
func (d *dialogs) join() {
	w := d.campaign.War()
	d.revealed, d.hasPlayer = len(w.Lab.Done), d.hasPlayer || len(w.Bases.List) > 0
}

// next returns the command that is due, if one is.
func (d *dialogs) next() (scene.Event, bool) {
	switch w := d.campaign.War(); {
	case !d.hasPlayer:
		return scene.Event{}, false
	case w.Attacks.Current != nil && !w.Attacks.Current.Waits:
		return command(screen.WaitKey), true
	case d.campaign.Mode() == screen.Watching && d.revealed < len(w.Lab.Done):
		d.revealed = len(w.Lab.Done)
		return command(screen.RevealKey), true
	default:
		return scene.Event{}, false
	}
}
