package pilot

import (
	"testing"

	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/recording"
)

func menuOf(texts ...string) (screen recording.Screen) {
	for _, text := range texts {
		screen.Texts = append(screen.Texts, recording.Text{String: text, Words: recording.Words(text)})
	}
	return screen
}

func TestAMenusOwnWordsAreTriedFirst(t *testing.T) {
	inputs := Inputs{Keys: pressing("Q").keys}
	for text, want := range map[string]string{
		"Press 1 to start": "a press of 1", "2. Play": "a press of 2", "[S] Start game": "a press of S",
		"Start (P)": "a press of P", "PRESS SPACEBAR TO PLAY": "a press of Space",
		"Tryck på Enter för att spela": "a press of Enter", "Start a game": `a click on "Start a game"`,
	} {
		screens := []recording.Screen{menuOf("Press Q to quit", text)}
		if got := choices(screens, inputs, startWords); got[0].String() != want {
			t.Errorf("%q gives %v", text, got)
		}
	}
}

func TestEveryTextAndKeyIsTriedWhateverItsWords(t *testing.T) {
	way := Way(choices([]recording.Screen{menuOf("Aloita", "[L]opeta")}, Inputs{Keys: pressing("F1").keys}, startWords))
	const want = `a press of Enter, and then a press of Space, and then a click at (0, 0), ` +
		`and then a click on "Aloita", and then a press of L, and then a click on "[L]opeta", and then a press of F1`
	if way.String() != want {
		t.Error(way.String())
	}
}

func TestTheConsoleGetsItsOptionsOrAName(t *testing.T) {
	for printed, want := range map[string]string{
		"1. Play\n2. Exit\n> ":          `"1" on the console`,
		"1. Ida 900\nEnter your name: ": "a name on the console",
		"Vem är du? ":                   "a name on the console",
	} {
		screen := recording.Screen{Frame: machine.Frame{Printed: printed, WantsLine: true}}
		if got := choices([]recording.Screen{screen}, Inputs{}, startWords); got[0].String() != want {
			t.Errorf("%q gives %v", printed, got)
		}
	}
}

func TestTheStartFlagTakesKeysPointsAndTexts(t *testing.T) {
	var way Way
	const want = `a press of Enter, and then a click at (400, 300), and then a click on "Menu"`
	if err := way.Set("return, 400x300,Menu"); err != nil || way.String() != want {
		t.Errorf("%s, %v", &way, err)
	}
	if way.Set("Enter,,Easy") == nil {
		t.Error("an empty step is taken")
	}
}

func TestAWholeLabelIsClickedBeforeATextThatContainsIt(t *testing.T) {
	menu := menuOf("How to play", "> Play")
	menu.Texts[0].Box.Y, menu.Texts[1].Box.Y = 1, 2
	for label, want := range map[string]float64{"play": 2, "how": 1, "Exit": 0} {
		if action := (Action{text: label}); action.locate(menu) != (want > 0) || action.point.Y != want {
			t.Errorf("%q gives %v", label, action.point)
		}
	}
}

func TestAPanicInAnExperimentIsAnError(t *testing.T) {
	p := &pilot{}
	p.together(func() { panic("a fault") })
	if p.err == nil {
		t.Error("there is no error")
	}
}
