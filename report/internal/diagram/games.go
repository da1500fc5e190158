package diagram

// The class diagrams of the further games, for their pages in docs/.

func pickup() classDiagram {
	return classDiagram{
		name: "pickup",
		classes: []class{
			{"pickup.Game", "scene active HandleEvent Update collect deliver"},
			{"scene.Scene", "objects"},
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
			{"scene.Scene", "objects"},
			{"scene.SceneObject", "Update Draw Alive"},
			{"mapmaker.Board", "fits fill EncircledMountains"},
			{"mapmaker.Mission", "Name Score"},
			{"mapmaker.deck", "left deal"},
			{"mapmaker.element", "terrain time shape"},
			{"mapmaker.piece", "element move placed"},
			{"mapmaker.card", "index"},
			{"mapmaker.peak", "cell"},
		},
	}
}
