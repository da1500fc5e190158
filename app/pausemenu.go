package app

import (
	"slices"
	"strings"

	"missile-command/menu"
	"missile-command/scene"
)

func (p *pause) newMenu() menu.Menu {
	a, s := p.app, p.session
	frame := menu.Frame{Backdrop: frozen(s.drawGame), Veil: gameVeil, Speaker: a.device}
	back := func() scene.Screen { return p }
	items := []menu.Item{
		{Label: "Resume", Choose: s.playOn},
		{Label: "How to play", Choose: func() scene.Screen { return a.helpPage(frame, s.game, back) }},
		{Label: "Settings", Choose: func() scene.Screen { return a.settingsPage(frame, back) }},
		p.leaveItem(frame),
	}
	if s.byPerson() {
		restart := menu.Item{Label: "Restart", Choose: func() scene.Screen { return p.confirm(frame, "RESTART?", "Restart", p.restart) }}
		items = slices.Insert(items, 1, restart)
	}
	subtitle := strings.ToUpper(s.costOfLeaving() + a.names().Fill("   ·   {f3} inspects and rewinds"))
	return menu.Menu{Frame: frame, Title: "PAUSED", Subtitle: subtitle, Names: a.names(), Back: s.playOn, Items: items}
}

// leaveItem asks first, if leaving would throw a game away.
func (p *pause) leaveItem(frame menu.Frame) menu.Item {
	a, s := p.app, p.session
	item := a.homeItem()
	if s.after != nil {
		item = menu.Item{Label: "Stop watching", Choose: func() scene.Screen { return s.after }}
	}
	leave := func() scene.Screen {
		a.leave()
		return item.Choose()
	}
	return menu.Item{Label: item.Label, Choose: func() scene.Screen {
		if !s.byPerson() || s.isSaved() {
			return leave()
		}
		return p.confirm(frame, "LEAVE THE GAME?", "Leave", leave)
	}}
}

// confirm puts the safe answer second, where Restart was, so that a double click loses nothing.
func (p *pause) confirm(frame menu.Frame, question, answer string, act func() scene.Screen) scene.Screen {
	back := func() scene.Screen { return p }
	page := &menu.Menu{
		Frame: frame, Title: question, Subtitle: "THIS GAME ENDS, AND CANNOT BE CONTINUED", Back: back,
		Items: []menu.Item{{Label: answer, Choose: act}, {Label: "Keep playing", Choose: back}},
	}
	safe := 1
	page.Remember(&safe)
	return page
}

func (p *pause) restart() scene.Screen {
	if p.app.leave(); p.session.slot != nil {
		p.app.deleteSave(p.session.slot)
	}
	return p.app.playAgain(p.session)
}
