package screens

import (
	"strconv"
	"strings"

	"missile-command/app/internal/settings"
	"missile-command/kit/controls"
	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

const volumeStep = 10

// settings returns the page of settings.
func (p *Pages) settings(frame menu.Frame, back func() scene.Screen) *menu.Menu {
	page, store := &menu.Menu{Frame: frame, Title: "SETTINGS", Back: back}, p.Preferences
	refresh := func() scene.Screen {
		page.Subtitle = strings.ToUpper(controls.Names(p.Keymap.Name).Fill("{m} mutes  ·  {f11} or Alt+Enter toggles full screen"))
		return page
	}
	page.Items = []menu.Item{
		volumeItem("Effects volume", store, func(s *settings.Settings) *int { return &s.Volume }),
		volumeItem("Music volume", store, func(s *settings.Settings) *int { return &s.MusicVolume }),
		switchItem("Full screen", store, func(s *settings.Settings) *bool { return &s.Fullscreen }),
		switchItem("Reduced motion and flashes", store, func(s *settings.Settings) *bool { return &s.Calm }),
		switchItem("Swap mouse buttons", store, func(s *settings.Settings) *bool { return &s.SwapButtons }),
		{Label: "Keys", Choose: func() scene.Screen { return p.keysPage(frame, refresh) }},
	}
	if switches := p.switchItems(); len(switches) > 0 {
		games := &menu.Menu{Frame: frame, Title: "GAME OPTIONS", Back: refresh, Items: append(switches, menu.Item{Label: "Back", Choose: refresh})}
		page.Items = append(page.Items, menu.Item{Label: "Game options", Choose: goTo(games)})
	}
	page.Items = append(page.Items, menu.Item{Label: "Back", Choose: back})
	refresh()
	return page
}

func volumeItem(label string, store *settings.Store, field func(*settings.Settings) *int) menu.Item {
	return menu.Item{
		Label: label,
		Value: func() string { return strconv.Itoa(*field(&store.Settings)) + "%" },
		Adjust: func(step int) {
			volume := min(max(*field(&store.Settings)+step*volumeStep, 0), settings.MaxVolume)
			store.Change(func(s *settings.Settings) { *field(s) = volume })
		},
	}
}

func switchItem(label string, store *settings.Store, field func(*settings.Settings) *bool) menu.Item {
	return menu.Item{
		Label: label,
		Value: func() string { return settings.OnOff(*field(&store.Settings)) },
		Adjust: func(int) {
			on := !*field(&store.Settings)
			store.Change(func(s *settings.Settings) { *field(s) = on })
		},
	}
}

// switchItems returns an item for each switch of each game.
func (p *Pages) switchItems() []menu.Item {
	var items []menu.Item
	for _, game := range p.Program.Games {
		for _, option := range game.Choices.Switches {
			items = append(items, menu.Item{
				Label: game.Instructions.Title + ": " + option.Label,
				Value: func() string { return settings.OnOff(p.isOn(option)) },
				Adjust: func(int) {
					on := !p.isOn(option)
					p.Preferences.Change(func(s *settings.Settings) { s.SetSwitch(option.Name, on) })
				},
			})
		}
	}
	return items
}

func (p *Pages) keysPage(frame menu.Frame, back func() scene.Screen) *menu.Menu {
	page := &menu.Menu{Frame: frame, Title: "KEYS", Subtitle: "THE ARROWS, ENTER AND ESC ALWAYS WORK TOO", Back: back}
	for action, name := range []string{"Up", "Down", "Left", "Right", "Fire", "Pause"} {
		page.Items = append(page.Items, menu.Item{
			Label: name,
			Value: func() string { return p.Keymap.Label(p.Preferences.Keys[action]) },
			Choose: func() scene.Screen {
				return &keyPrompt{p.Preferences, action, page, menu.Menu{Frame: frame, Title: strings.ToUpper(name), Subtitle: keyAdvice}}
			},
		})
	}
	restore := func() scene.Screen {
		p.Preferences.Change(func(s *settings.Settings) { s.Keys = settings.Defaults().Keys })
		return page
	}
	page.Items = append(page.Items, menu.Item{Label: "Use the default keys", Choose: restore}, menu.Item{Label: "Back", Choose: back})
	return page
}

const keyAdvice = "PRESS A LETTER, A DIGIT, SPACE, TAB, SHIFT OR CTRL  ·  ESC CANCELS"

// keyPrompt is the screen that waits for an action's new key.
type keyPrompt struct {
	settings *settings.Store
	action   int
	back     scene.Screen
	page     menu.Menu
}

func (k *keyPrompt) HandleEvent(event scene.Event) scene.Screen {
	if controls.Cancels(event) || event.Kind == scene.MousePressed {
		return k.back
	}
	keys := k.settings.Keys
	if event.Kind != scene.KeyPressed {
		return k
	}
	if err := keys.Bind(k.action, event.Key); err != nil {
		return k
	}
	k.settings.Change(func(s *settings.Settings) { s.Keys = keys })
	return k.back
}

func (k *keyPrompt) Update(float64) scene.Screen    { return k }
func (k *keyPrompt) Still() bool                    { return true }
func (k *keyPrompt) Draw(target scene.RenderTarget) { k.page.Draw(target) }

// isOn reports how one of a game's switches is set.
func (p *Pages) isOn(option play.Switch) bool {
	return p.Preferences.Switch(option.Name, option.Default)
}

// IsTyping reports whether a screen is taking a name.
func IsTyping(screen scene.Screen) bool {
	gameOver, ok := screen.(*menu.GameOver)
	return ok && gameOver.Typing()
}

// WantsRawKey reports whether a screen needs a key as it is, whatever action the player has on it.
func WantsRawKey(screen scene.Screen, key scene.Key) bool {
	_, isBinding := screen.(*keyPrompt)
	return isBinding || IsTyping(screen) && key != scene.MouseLeft && key != scene.MouseRight
}
