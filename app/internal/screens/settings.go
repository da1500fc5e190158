package screens

import (
	"slices"
	"strings"

	"missile-command/internal/settings"
	"missile-command/kit/controls"
	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

// settings returns the settings, with the way to the keys added.
func (p *Pages) settings(frame menu.Frame, back func() scene.Screen) *menu.Menu {
	page := menu.Settings(frame, p.Preferences, back)
	refresh := func() scene.Screen {
		page.Subtitle = strings.ToUpper(controls.Names(p.Keymap.Name).Fill("{m} mutes  ·  {f11} or Alt+Enter toggles full screen"))
		return page
	}
	keys := menu.Item{Label: "Keys", Choose: func() scene.Screen { return p.keysPage(frame, refresh) }}
	page.Items = slices.Insert(page.Items, len(page.Items)-1, keys)
	if switches := p.switchItems(); len(switches) > 0 {
		games := &menu.Menu{Frame: frame, Title: "GAME OPTIONS", Back: refresh, Items: append(switches, menu.Item{Label: "Back", Choose: refresh})}
		page.Items = slices.Insert(page.Items, len(page.Items)-1, menu.Item{Label: "Game options", Choose: func() scene.Screen { return games }})
	}
	refresh()
	return page
}

// switchItems returns an item for each switch of each game.
func (p *Pages) switchItems() []menu.Item {
	var items []menu.Item
	for _, game := range p.Program.Games {
		for _, option := range game.Switches {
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
