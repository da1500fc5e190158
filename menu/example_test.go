package menu_test

import (
	"fmt"

	"missile-command/menu"
	"missile-command/scene"
)

// A menu is handed its items. Choosing one returns the next screen, and nil quits.
func ExampleMenu() {
	main := &menu.Menu{Title: "MY GAME"}
	credits := &menu.Menu{Title: "CREDITS", Items: []menu.Item{{Label: "Back", Choose: func() scene.Screen { return main }}}}
	main.Items = []menu.Item{
		{Label: "Credits", Choose: func() scene.Screen { return credits }},
		{Label: "Exit", Choose: func() scene.Screen { return nil }},
	}

	var screen scene.Screen = main
	for _, key := range []scene.Key{scene.KeyEnter, scene.KeyEnter, scene.KeyDown, scene.KeyEnter} {
		screen = screen.HandleEvent(scene.Event{Kind: scene.KeyPressed, Key: key})
		fmt.Println(key, "- main:", screen == scene.Screen(main), "quit:", screen == nil)
	}
	// Output:
	// enter - main: false quit: false
	// enter - main: true quit: false
	// down - main: true quit: false
	// enter - main: false quit: true
}
