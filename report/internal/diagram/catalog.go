package diagram

func classDiagrams() []classDiagram {
	return []classDiagram{overview(), program(), highScores(), siege(), arcade(), pickup(), mapmaker(), geoscape()}
}

func cppDiagrams() []classDiagram {
	return []classDiagram{cppOverview(), cppProgram()}
}

func overview() classDiagram {
	return classDiagram{
		name: "overview",
		classes: []class{
			{"missilecommand.Battle", "scene storm lives score HandleEvent Update Draw TowerFor Blast Land roundIsWon beginRound"},
			{"objects.Battlefield", "Blast Land"},
			{"missilecommand.storm", "level waiting intensify update"},
			{"scene.Scene", "objects Add Update Draw"},
			{"scene.SceneObject", "Update Draw Alive"},
			{"objects.Tower", "position coolingTicks Update Draw Ready Fire"},
			{"objects.Projectile", "Position Arrived Destroy Impact"},
			{"objects.Enemy", "Hostile"},
			{"objects.Explosion", "center radius Update Draw"},
			{"objects.Flight", "position destination speed Update Alive Arrived Destroy"},
			{"objects.Missile", "Draw Impact"},
			{"objects.Meteorite", "Draw Impact Hostile"},
		},
		rows: []string{"objects.Explosion objects.Projectile objects.Tower", "objects.Meteorite objects.Flight"},
		uses: []use{
			{"objects.Missile.Impact", "objects.Battlefield.Blast", "objects.Projectile", "objects.Battlefield", onImpact},
			{"missilecommand.Battle.buildTowers", "objects.NewTower", "missilecommand.Battle", "objects.Tower", createsAndFires},
			{"objects.Tower.Fire", "objects.NewMissile", "objects.Tower", "objects.Missile", creates},
			{"missilecommand.storm.launch", "objects.NewMeteorite", "missilecommand.storm", "objects.Meteorite", creates},
			{"missilecommand.Battle.Blast", "objects.NewExplosion", "missilecommand.Battle", "objects.Explosion", creates},
		},
		sunken: "objects.Flight",
	}
}

func cppOverview() classDiagram {
	return classDiagram{
		name: "cpp-overview",
		classes: []class{
			{"Battle", "m_scene m_storm m_lives m_score handleEvent update blast land towerFor roundIsWon beginRound"},
			{"Battlefield", "blast land"},
			{"Storm", "m_level m_waiting intensify update"},
			{"Scene", "m_objects add all update draw"},
			{"SceneObject", "update alive"},
			{"Projectile", "m_position m_destination m_speed update alive arrived destroy impact"},
			{"Explosion", "m_center m_radius update draw"},
			{"Tower", "m_position m_cooldown update ready fire draw"},
			{"Missile", "impact draw"},
			{"Meteorite", "impact draw"},
		},
		rows: []string{"Explosion Tower Projectile"},
		uses: []use{
			{"Battle", "Tower", "Battle", "Tower", createsAndFires},
			{"Missile", "blast", "Projectile", "Battlefield", onImpact},
			{"Tower", "Missile", "Tower", "Missile", creates},
			{"Storm", "Meteorite", "Storm", "Meteorite", creates},
			{"Battle", "Explosion", "Battle", "Explosion", creates},
		},
	}
}

func program() classDiagram {
	return classDiagram{
		name: "program",
		classes: []class{
			{"app.App", "screen HandleEvent Update"},
			{"scene.Screen", "HandleEvent Update Draw"},
			{"menu.Menu", "Title Items selected HandleEvent Draw"},
			{"menu.Item", "Label Choose"},
			{"screens.pause", "menu game HandleEvent Update"},
			{"menu.GameOver", "menu outcome HandleEvent Draw"},
			{"screens.Playing", "Run HandleEvent Update"},
			{"run.Run", "Game Mode Ticks HandleEvent Step"},
			{"play.Game", "HandleEvent Update Over"},
			{"missilecommand.Battle", "lives score Over"},
		},
	}
}

func highScores() classDiagram {
	return classDiagram{
		name: "scores",
		classes: []class{
			{"store.Keeper", "Stop"},
			{"menu.GameOver", "placing outcome HandleEvent Draw"},
			{"scores.Placing", "List Place Err file Name"},
			{"scores.File", "Path Load Enter add save"},
			{"scores.Entry", "Score Name"},
		},
		uses: []use{
			{"store.Store.enterScore", "scores.File.Enter", "store.Keeper", "scores.File", "enters the score"},
		},
		rows: []string{"store.Keeper menu.GameOver"},
	}
}

func cppProgram() classDiagram {
	return classDiagram{
		name: "cpp-program",
		classes: []class{
			{"App", "m_screen m_battle handleEvent update show enterScore"},
			{"Screen", "handleEvent update"},
			{"Menu", "m_title m_items handleEvent draw"},
			{"Menu::Item", "label next"},
			{"GameOver", "m_lines handleEvent draw"},
			{"Playing", "m_battle m_paused handleEvent update draw"},
			{"Battle", "m_lives m_score over"},
			{"TopFive", "m_path m_entries add insert save"},
			{"TopFive::Entry", "score name"},
		},
		uses: []use{{"App", "add", "App", "TopFive", "enters the score"}},
	}
}

func screens() stateDiagram {
	return stateDiagram{
		states: []state{
			{"Main menu", "screens.mainMenu"}, {"Demo", "screens.demo"}, {"Scores, help, settings", "menu.Menu"},
			{"Playing", "screens.Playing"}, {"Paused", "screens.pause"}, {"Game Over", "menu.GameOver"},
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
			{"Game Over", "Main menu", "done"}, {"Game Over", "Playing", "Play again"},
		},
		rows: [][]string{{"start", "exit", "Demo", "Scores, help, settings"}, {"Paused", "Game Over"}},
	}
}

func shot() sequenceDiagram {
	const battle = "missilecommand.Battle."
	return sequenceDiagram{
		lanes: []string{"Run", "Battle", "Tower", "Scene", "Missile", "Meteorite"},
		steps: []step{
			{label: "The player clicks"},
			{"Run", "Battle", "run.Run.Send", battle + "HandleEvent", "HandleEvent"},
			{"Battle", "Tower", battle + "TowerFor", "objects.Tower.Ready", "Ready, of each"},
			{"Battle", "Tower", battle + "fire", "objects.Tower.Fire", "Fire, of the nearest"},
			{"Battle", "Scene", battle + "fire", "scene.Spawn", "Spawn(missile)"},
			{label: "Every tick"},
			{"Run", "Battle", "run.Run.stepRules", battle + "Update", "Update"},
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
