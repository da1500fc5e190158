package menu

import (
	"cmp"
	"strconv"

	"missile-command/internal/settings"
	"missile-command/scene"
)

const volumeStep = 10

// Settings returns the screen that changes the settings in store.
func Settings(frame Frame, store *settings.Store, back func() scene.Screen) *Menu {
	store = cmp.Or(store, &settings.Store{})
	return &Menu{Frame: frame, Title: "SETTINGS", Subtitle: "M MUTES  ·  F11 TOGGLES FULL SCREEN", Back: back, Items: []Item{
		volumeItem("Effects volume", store, func(s *settings.Settings) *int { return &s.Volume }),
		volumeItem("Music volume", store, func(s *settings.Settings) *int { return &s.MusicVolume }),
		switchItem("Full screen", store, func(s *settings.Settings) *bool { return &s.Fullscreen }),
		switchItem("Reduced motion and flashes", store, func(s *settings.Settings) *bool { return &s.Calm }),
		switchItem("Swap mouse buttons", store, func(s *settings.Settings) *bool { return &s.SwapButtons }),
		{Label: "Back", Choose: back},
	}}
}

func volumeItem(label string, store *settings.Store, field func(*settings.Settings) *int) Item {
	return Item{
		Label: label,
		Value: func() string { return strconv.Itoa(*field(&store.Settings)) + "%" },
		Adjust: func(step int) {
			volume := min(max(*field(&store.Settings)+step*volumeStep, 0), settings.MaxVolume)
			store.Change(func(s *settings.Settings) { *field(s) = volume })
		},
	}
}

func switchItem(label string, store *settings.Store, field func(*settings.Settings) *bool) Item {
	return Item{
		Label: label,
		Value: func() string { return settings.OnOff(*field(&store.Settings)) },
		Adjust: func(int) {
			on := !*field(&store.Settings)
			store.Change(func(s *settings.Settings) { *field(s) = on })
		},
	}
}
