package diagram

func classDiagrams() []classDiagram {
	return []classDiagram{overview(), program(), arcade(), pickup(), mapmaker(), geoscape()}
}

func overview() classDiagram {
	return classDiagram{
		name: "overview",
		classes: []class{
			{"missilecommand.Battle", "scene storm lives score HandleEvent Update Draw TowerFor Blast Land"},
			{"objects.Battlefield", "Blast Land"},
			{"missilecommand.storm", "level waiting update"},
			{"scene.Scene", "objects Add Update Draw"},
			{"scene.SceneObject", "Update Draw Alive"},
			{"objects.Tower", "position coolingTicks Ready Aim Fire"},
			{"objects.Projectile", "Position Arrived Destroy Impact"},
			{"objects.Enemy", "Hostile"},
			{"objects.Explosion", "center radius"},
			{"objects.Flight", "position destination speed Update Alive Arrived"},
			{"objects.Missile", "Draw Impact"},
			{"objects.Meteorite", "Draw Impact Hostile"},
		},
		rows:   []string{"objects.Tower objects.Explosion objects.Projectile"},
		uses:   []use{{"objects.Missile.Impact", "objects.Battlefield.Blast", "objects.Projectile", "objects.Battlefield", "on impact"}},
		sunken: "objects.Flight",
	}
}

func program() classDiagram {
	return classDiagram{
		name: "program",
		classes: []class{
			{"app.App", "screen HandleEvent Update Draw"},
			{"scene.Screen", "HandleEvent Update Draw"},
			{"menu.Menu", "Items"},
			{"menu.Item", "Label Choose"},
			{"menu.Pause", "Menu"},
			{"menu.GameOver", "menu outcome"},
			{"app.session", "Game Pilot recording send step"},
			{"play.Game", "HandleEvent Update Over"},
			{"play.Pilot", "Next"},
			{"missilecommand.Battle", "listener"},
		},
	}
}

func screens() stateDiagram {
	return stateDiagram{
		states: []state{
			{"Main menu", "app.lobby"}, {"Demo", "app.demo"}, {"Scores, help, settings", "menu.Menu"},
			{"Playing", "app.session"}, {"Paused", "menu.Pause"}, {"Game Over", "menu.GameOver"},
		},
		transitions: []transition{
			{"start", "Main menu", ""},
			{"Main menu", "exit", "Exit"},
			{"Demo", "Main menu", "any input"}, {"Main menu", "Demo", "20 s idle"},
			{"Main menu", "Scores, help, settings", "choose"}, {"Scores, help, settings", "Main menu", "Back"},
			{"Main menu", "Playing", "Play"},
			{"Playing", "Paused", "Esc, focus lost"}, {"Paused", "Playing", "Resume"},
			{"Paused", "Main menu", "leave"},
			{"Playing", "Game Over", "no lives"},
			{"Game Over", "Main menu", "done"},
		},
		rows: [][]string{{"start", "exit", "Demo", "Scores, help, settings"}, {"Paused", "Game Over"}},
	}
}

func shot() sequenceDiagram {
	const battle = "missilecommand.Battle."
	return sequenceDiagram{
		lanes: []string{"session", "Battle", "Tower", "Scene", "Missile", "Meteorite"},
		steps: []step{
			{label: "The player clicks"},
			{"session", "Battle", "app.session.send", battle + "HandleEvent", "HandleEvent"},
			{"Battle", "Tower", battle + "TowerFor", "objects.Tower.Ready", "Ready, of each"},
			{"Battle", "Tower", battle + "fire", "objects.Tower.Fire", "Fire, of the nearest"},
			{"Battle", "Scene", battle + "fire", "scene.Spawn", "Spawn(missile)"},
			{label: "Every tick"},
			{"session", "Battle", "app.session.step", battle + "Update", "Update"},
			{"Battle", "Scene", battle + "Update", "scene.Scene.Update", "Update"},
			{"Scene", "Missile", "scene.Scene.Update", "objects.Missile.Update", "Update"},
			{"Battle", "Missile", battle + "resolveImpacts", "objects.Missile.Arrived", "Arrived?"},
			{label: "In the tick when it has arrived"},
			{"Battle", "Missile", battle + "resolveImpacts", "objects.Missile.Impact", "Impact(battle)"},
			{"Missile", "Battle", "objects.Missile.Impact", battle + "Blast", "Blast(position)"},
			{"Battle", "Meteorite", battle + "Blast", "objects.Enemy.Destroy", "Destroy, of each within the radius"},
			{"Battle", "Scene", battle + "Blast", "scene.Spawn", "Spawn(explosion)"},
			{"Battle", "Battle", battle + "Blast", battle + "report", "add the points, and report them to the listener"},
		},
	}
}
