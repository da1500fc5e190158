package app

import (
	"slices"
	"strings"

	"missile-command/kit/controls"
	"missile-command/kit/settings"
	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

// settingsPage returns the settings, with the way to the keys added.
func (a *App) settingsPage(frame menu.Frame, back func() scene.Screen) *menu.Menu {
	page := menu.Settings(frame, a.settings, back)
	describe := func() scene.Screen {
		page.Subtitle = strings.ToUpper(a.names().Fill("{m} mutes  ·  {f11} or Alt+Enter toggles full screen"))
		return page
	}
	keys := menu.Item{Label: "Keys", Choose: func() scene.Screen { return a.keysPage(frame, describe) }}
	page.Items = slices.Insert(page.Items, len(page.Items)-1, keys)
	if switches := a.switchItems(); len(switches) > 0 {
		games := &menu.Menu{Frame: frame, Title: "GAME OPTIONS", Back: describe, Items: append(switches, menu.Item{Label: "Back", Choose: describe})}
		page.Items = slices.Insert(page.Items, len(page.Items)-1, menu.Item{Label: "Game options", Choose: func() scene.Screen { return games }})
	}
	describe()
	return page
}

// switchItems returns an item for each switch of each game.
func (a *App) switchItems() []menu.Item {
	var items []menu.Item
	for _, game := range a.options.program.Games {
		for _, option := range game.Switches {
			items = append(items, menu.Item{
				Label: titleOf(game) + ": " + option.Label,
				Value: func() string { return settings.OnOff(a.isOn(option)) },
				Adjust: func(int) {
					on := !a.isOn(option)
					a.settings.Change(func(s *settings.Settings) { s.SetSwitch(option.Name, on) })
				},
			})
		}
	}
	return items
}

func (a *App) keysPage(frame menu.Frame, back func() scene.Screen) *menu.Menu {
	page := &menu.Menu{Frame: frame, Title: "KEYS", Subtitle: "THE ARROWS, ENTER AND ESC ALWAYS WORK TOO", Back: back}
	for action, name := range []string{"Up", "Down", "Left", "Right", "Fire", "Pause"} {
		page.Items = append(page.Items, menu.Item{
			Label: name,
			Value: func() string { return a.label(a.settings.Keys[action]) },
			Choose: func() scene.Screen {
				return &keyPrompt{a, action, page, menu.Menu{Frame: frame, Title: strings.ToUpper(name), Subtitle: keyAdvice}}
			},
		})
	}
	restore := func() scene.Screen {
		a.settings.Change(func(s *settings.Settings) { s.Keys = settings.Defaults().Keys })
		return page
	}
	page.Items = append(page.Items, menu.Item{Label: "Use the default keys", Choose: restore}, menu.Item{Label: "Back", Choose: back})
	return page
}

const keyAdvice = "PRESS A LETTER, A DIGIT, SPACE OR TAB  ·  ESC CANCELS"

// keyPrompt is the screen that waits for an action's new key.
type keyPrompt struct {
	app    *App
	action int
	back   scene.Screen
	page   menu.Menu
}

func (k *keyPrompt) HandleEvent(event scene.Event) scene.Screen {
	if controls.Cancels(event) || event.Kind == scene.MousePressed {
		return k.back
	}
	keys := k.app.settings.Keys
	if event.Kind != scene.KeyPressed || keys.Bind(k.action, event.Key) != nil {
		return k
	}
	k.app.settings.Change(func(s *settings.Settings) { s.Keys = keys })
	return k.back
}

func (k *keyPrompt) Update(float64) scene.Screen    { return k }
func (k *keyPrompt) Still() bool                    { return true }
func (k *keyPrompt) Draw(target scene.RenderTarget) { k.page.Draw(target) }

// isOn reports how one of a game's switches is set.
func (a *App) isOn(option play.Switch) bool { return a.settings.Switch(option.Name, option.Default) }
