package pilot

import (
	"testing"

	"missile-command/compare/internal/play/frames"
)

func TestAMenusOwnWordsAreTriedFirst(t *testing.T) {
	for text, want := range map[string]string{
		"Press 1 to start": "a press of 1", "2. Play": "a press of 2", "[S] Start game": "a press of S", "Start (P)": "a press of P",
		"PRESS SPACEBAR TO PLAY": "a press of Space", "Tryck på Enter för att spela": "a press of Enter", "New game": `a click on "New game"`,
	} {
		menu := frames.Frame{Texts: []frames.Text{{String: "Press Q to quit"}, {String: text}}}
		if got := offered(menu, frames.StartWords); len(got) == 0 || got[0].String() != want {
			t.Errorf("%q gives %v", text, got)
		}
	}
}

func TestTheStartFlagTakesKeysPointsAndTexts(t *testing.T) {
	var way Way
	if err := way.Set("return, 400x300,Very easy"); err != nil || way.String() != `a press of Enter, and then a click at (400, 300), and then a click on "Very easy"` {
		t.Errorf("%s, %v", &way, err)
	}
	if way.Set("Enter,,Easy") == nil {
		t.Error("an empty step is taken")
	}
}

func TestAWholeLabelIsClickedBeforeATextThatContainsIt(t *testing.T) {
	menu := frames.Frame{Texts: []frames.Text{{String: "How to play"}, {String: "> Play"}}}
	for label, want := range map[string]string{"play": "> Play", "how": "How to play", "Exit": ""} {
		if got, _ := labelled(menu, label); got.String != want {
			t.Errorf("%q gives %q", label, got.String)
		}
	}
}

func TestAPanicInAnExperimentIsAnError(t *testing.T) {
	p := &pilot{}
	if p.together(func() { panic("a fault") }); p.err == nil {
		t.Error("there is no error")
	}
}
