package arcade

import (
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/scene"
)

func (r *rig) clickThroughAssistant(button scene.Key, point mathutil.Vector) {
	for _, event := range r.Assistant().Translate(scene.Event{Kind: scene.MousePressed, Key: button, Position: r.View().Apply(point)}) {
		r.HandleEvent(event)
	}
}

func TestEachMouseButtonFiresItsBaseForTheFirstPlayer(t *testing.T) {
	aim := At(200, 120)
	for _, joining := range []scene.Key{"", joinKey, joinButton} {
		for index, button := range []scene.Key{scene.MouseLeft, scene.MouseMiddle, scene.MouseRight} {
			r := newQuietRig(1)
			r.options.ButtonPerBase = func() bool { return true }
			r.press(joining)
			r.clickThroughAssistant(button, aim)
			want := [baseCount]int{fullStock, fullStock, fullStock}
			want[index]--
			expect(t, "stocks", r.stocks(), want)
			for shot := range scene.All[*Shot](&r.scene) {
				expect(t, "the shot is the first player's", near(shot.Destination(), aim) && shot.color == r.Players()[0].color, true)
			}
			expect(t, "the margin tells", scenetest.Look(t, r).Says("3 buttons"), true)
		}
	}
}

func TestWithoutTheSettingOnlyTheLeftButtonFires(t *testing.T) {
	r := newQuietRig(1)
	for _, button := range []scene.Key{scene.MouseLeft, scene.MouseMiddle, scene.MouseRight} {
		r.clickThroughAssistant(button, At(230, 120))
	}
	expect(t, "stocks", r.stocks(), [...]int{fullStock, fullStock, fullStock - 1})
}
