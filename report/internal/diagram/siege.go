package diagram

func siege() classDiagram {
	return classDiagram{
		name: "siege",
		classes: []class{
			{"siege.Battle", "Run Choice Battery Raid Powers city phase HandleEvent Update Save"},
			{"siege.Run", "Nights Score City Upgrades Has"},
			{"siege.Choice", "Offer choose"},
			{"siege.Battery", "&turrets order"},
			{"siege.Raid", "launcher &boss Progress"},
			{"siege.launcher", "launch"},
			{"siege.Powers", "Left wear"},
			{"siege.city", "aegis strike"},
			{"scene.SceneObject", "Update Draw Alive"},
			{"objects.Projectile", "Arrived Destroy Impact"},
			{"objects.Enemy", "Hostile"},
			{"siege.Target", "Radius Ahead HitsLeft hurt"},
			{"siege.Enemy", "SecondsLeft pull chill"},
			{"siege.Turret", "down Ready"},
			{"siege.Shot", "radius Impact"},
			{"siege.Blast", "age &struck Radius"},
			{"siege.Boss", "health state signal strike"},
			{"siege.hostile", "hitsLeft offset Update hurt"},
			{"siege.Splitter", "Impact"},
			{"siege.Comet", "fuse Update"},
			{"siege.Phantom", "hurt"},
		},
		uses: []use{{"siege.launcher.launch", "siege.launcher.newHostile", "siege.launcher", "siege.hostile", creates}},
	}
}
