package input

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"missile-command/app/internal/settings"
	"missile-command/internal/property"
	"missile-command/scene"
)

func TestRebindingLosesNoKey(t *testing.T) {
	all := []scene.Key{"w", "s", "a", "d", scene.KeySpace, "p", "i", "j", "m", scene.KeyTab}
	property.Check(t, func(t *rapid.T) {
		usual := settings.Defaults().Keys
		keys := usual
		for range rapid.IntRange(0, 8).Draw(t, "changes") {
			_ = keys.Bind(rapid.IntRange(0, 5).Draw(t, "action"), rapid.SampledFrom(all).Draw(t, "key"))
		}
		for _, key := range all {
			if sent := remapKey(key, keys, usual); !slices.Contains(all, sent) || remapKey(sent, usual, keys) != key {
				t.Fatalf("with %v, %s sends %s", keys, key, sent)
			}
		}
	})
}
