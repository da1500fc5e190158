package diagram

func geoscape() classDiagram {
	return classDiagram{
		name: "geoscape",
		classes: []class{
			{"screen.Campaign", "war mode HandleEvent Update Draw"},
			{"war.War", "Nations Bases Attacks Aliens Dispatcher Sorties Units tick SetManual Recall EndAttack"},
			{"war.Nations", "World Income recover"},
			{"war.Bases", "Obstacle sweepRadars"},
			{"war.Attacks", "Current beginIfDue settle"},
			{"war.Aliens", "ArrivalTicks invade"},
			{"war.Dispatcher", "Manual launchAutomatically"},
			{"war.Sorties", "Tally fight"},
			{"war.Roster", "Losses enrol"},
			{"war.Units", "List removeDead"},
			{"war.Unit", "Position Alive"},
			{"war.Base", "Radars Hangars Radius"},
			{"war.Craft", "Kind Record State &base &Target"},
			{"war.Saucer", "State Waypoint Detected"},
			{"war.Rescuer", "State &wreck"},
		},
		rows: []string{"war.Base war.Craft war.Saucer war.Rescuer"},
	}
}
