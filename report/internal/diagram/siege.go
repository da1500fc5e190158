package diagram

func siege() classDiagram {
	return classDiagram{
		name: "siege",
		classes: []class{
			{"rules.Battle", "checkpoint phase HandleEvent Update Blast Land Save"},
			{"rules.Run", "Nights Score City Upgrades Has"},
			{"rules.tonight", "scene night raid powers"},
			{"scene.Scene", "objects Update"},
			{"scene.SceneObject", "Update Draw Alive"},
			{"objects.Projectile", "Arrived Destroy Impact"},
			{"objects.Enemy", "Hostile"},
			{"rules.Target", "Radius Ahead HitsLeft hurt"},
			{"rules.Enemy", "SecondsLeft pull chill"},
			{"rules.Turret", "down Ready"},
			{"rules.Shot", "radius Impact"},
			{"rules.Blast", "age &struck Radius"},
			{"rules.Boss", "health state signal strike"},
			{"rules.BossKind", "attacks"},
			{"rules.hostile", "hitsLeft offset Update hurt"},
			{"rules.Splitter", "Impact"},
			{"rules.Comet", "fuse Update"},
			{"rules.Phantom", "hurt"},
		},
	}
}
