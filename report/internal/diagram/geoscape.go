package diagram

func geoscape() classDiagram {
	return classDiagram{
		name: "geoscape",
		classes: []class{
			{"geoscape.Campaign", "war mode HandleEvent Update State"},
			{"geoscape.War", "world nations scene funds sweepRadars launchAutomatically Won"},
			{"world.World", "Heights Terrain CountryAt"},
			{"geoscape.Nation", "support Collapsed"},
			{"scene.Scene", "objects Update Draw"},
			{"scene.SceneObject", "Update Draw Alive"},
			{"geoscape.Base", "radars hangars Radius"},
			{"geoscape.Craft", "kind state &base &target launch turnHome"},
			{"geoscape.Saucer", "state waypoint detected become"},
			{"geoscape.Rescuer", "state &wreck leave"},
			{"geoscape.body", "position direction flyTo"},
		},
		rows:   []string{"geoscape.Base geoscape.Craft geoscape.Saucer geoscape.Rescuer"},
		sunken: "geoscape.body",
	}
}
