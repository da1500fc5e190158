package diagram

// The class diagrams of the further games, for their pages in docs/.

func arcade() classDiagram {
	return classDiagram{
		name: "arcade",
		classes: []class{
			{"arcade.Battle", "scene phase score HandleEvent Update Blast Land"},
			{"scene.Scene", "objects Update Draw"},
			{"scene.SceneObject", "Update Draw Alive"},
			{"arcade.City", "Standing"},
			{"arcade.Base", "stock"},
			{"arcade.Blast", "age Radius Lethal"},
			{"objects.Projectile", "Arrived Destroy Impact"},
			{"arcade.Enemy", "HitRadius points"},
			{"objects.Missile", "Impact"},
			{"arcade.Shot", "Draw"},
			{"arcade.Warhead", "target splitHeight Draw"},
			{"arcade.SmartBomb", "target Update steer"},
			{"arcade.Bomber", "Draw"},
			{"arcade.Satellite", "Draw"},
		},
	}
}

func pickup() classDiagram {
	return classDiagram{
		name: "pickup",
		classes: []class{
			{"pickup.Game", "scene active HandleEvent Update collect deliver"},
			{"scene.Scene", "objects Update Draw"},
			{"scene.SceneObject", "Update Draw Alive"},
			{"pickup.Collector", "state position model &cargo PickUp Drop updateState"},
			{"pickup.Target", "look position delivered &owner gainOwner loseOwner"},
			{"pickup.lab", "stored reaches store"},
			{"pickup.Model", "Name Look EmptySpeed LoadedSpeed"},
		},
	}
}

func mapmaker() classDiagram {
	return classDiagram{
		name: "mapmaker",
		classes: []class{
			{"mapmaker.Game", "scene board deck missions results HandleEvent place Save"},
			{"scene.Scene", "objects Update Draw"},
			{"scene.SceneObject", "Update Draw Alive"},
			{"mapmaker.Board", "fits fill EncircledMountains"},
			{"mapmaker.Mission", "Name Score"},
			{"mapmaker.deck", "left deal"},
			{"mapmaker.element", "terrain time shape"},
			{"mapmaker.piece", "move placed"},
			{"mapmaker.card", "index"},
			{"mapmaker.peak", "cell"},
		},
	}
}
