package pilot

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/recording"
	"missile-command/mathutil"
)

// Action is one thing that a player does in a menu: some keys, a click on a
// text, a line on the console, or else a click at a point.
type Action struct {
	keys      []Key
	text      string
	line      string
	onConsole bool
	point     mathutil.Vector

	isOffered bool // the screen shows that it can be done
}

func pressing(names ...string) (action Action) {
	for _, name := range names {
		key, _ := KeyNamed(name)
		action.keys = append(action.keys, key)
	}
	return action
}

func (a Action) String() string {
	var names []string
	for _, key := range a.keys {
		names = append(names, key.name)
	}
	switch {
	case names != nil:
		return "a press of " + strings.Join(names, ", ")
	case a.onConsole && a.line == "":
		return "a name on the console"
	case a.onConsole:
		return fmt.Sprintf("%q on the console", a.line)
	case a.text != "":
		return fmt.Sprintf("a click on %q", a.text)
	default:
		return fmt.Sprintf("a click at (%.0f, %.0f)", a.point.X, a.point.Y)
	}
}

// Way is the actions that lead from one screen to another. It is a flag.Value.
type Way []Action

func (w *Way) String() string {
	var steps []string
	for _, action := range *w {
		steps = append(steps, action.String())
	}
	return strings.Join(steps, ", and then ")
}

// Set reads steps with commas between them: a key's name, a point such as 400x300, or else a text to click.
func (w *Way) Set(text string) error {
	// These are keys too, but more likely the text of a button.
	buttons := strings.Fields("menu end home pause add insert delete period equal multiply divide subtract")
	for part := range strings.SplitSeq(text, ",") {
		var action Action
		part = strings.TrimSpace(part)
		if part == "" {
			return errors.New("write a key, a point or a button's text for each step, as in Enter,400x300,Easy")
		} else if key, isKey := KeyNamed(part); isKey && !slices.Contains(buttons, strings.ToLower(part)) {
			action.keys = []Key{key}
		} else if _, err := fmt.Sscanf(part, "%fx%f", &action.point.X, &action.point.Y); err != nil {
			action = Action{text: part}
		}
		*w = append(*w, action)
	}
	return nil
}

// do carries out an action. The pointer arrives first, since a button may need to be hovered over.
func (r *run) do(action Action) {
	const betweenKeys, longestBlink = 0.3, 1.5
	switch {
	case action.onConsole && action.line == "":
		r.typeLine(r.playerName())
	case action.onConsole:
		r.typeLine(action.line)
	case action.keys != nil:
		for index, key := range action.keys {
			r.wait(betweenKeys * float64(min(index, 1)))
			r.press(key)
		}
	case action.text == "" || r.waitFor(longestBlink, func() bool { return action.locate(r.screen()) }):
		r.point(action.point)
		r.step()
		r.clickWith(leftButton, action.point)
	}
}

// locate aims at the text that has the action's words, or else at the first that contains its text.
func (a *Action) locate(screen recording.Screen) bool {
	for _, fits := range []func(recording.Text) bool{
		func(text recording.Text) bool { return text.String == a.text },
		func(text recording.Text) bool { return text.Words != "" && text.Words == recording.Words(a.text) },
		func(text recording.Text) bool {
			return strings.Contains(strings.ToLower(text.String), strings.ToLower(a.text))
		},
	} {
		if index := slices.IndexFunc(screen.Texts, fits); index >= 0 {
			a.point = screen.Texts[index].Box.Center()
			return true
		}
	}
	return false
}

// playerName returns three letters that mean nothing to the game.
// Each game gets its own, since a list may keep one score for each name.
func (r *run) playerName() string {
	letters := strings.Split("jkzvxuogfbilytdw", "")
	letters = slices.DeleteFunc(letters, func(letter string) bool {
		key, _ := KeyNamed(letter)
		return slices.Contains(r.inputs.all(), key)
	})
	letters = append(letters, "j", "k", "v") // in case it tests them all
	count := len(letters)
	return letters[r.names%count] + letters[r.names/count%count] + letters[2]
}

// typing is what people do to a name after they have typed it.
type typing struct {
	erases    bool // with one Backspace too many
	addsSpace bool // and more letters
}

// giveName types a name, and returns whether the screen shows it. So a prompt is known by what it does.
func (r *run) giveName() bool {
	name := r.playerName()
	if !r.inputs.ReadsText && !r.inputs.spellsWithKeys() || r.Frame.WantsLine || r.showsName(name) {
		return false
	}
	r.note(name, mathutil.Vector{})
	r.spell(name)
	isShown := r.showsName(name)
	if isShown && r.typing.erases {
		r.do(pressing(slices.Repeat([]string{"Backspace"}, len(name)+1)...))
	}
	if isShown && r.typing.addsSpace {
		r.spell(name[:1])
		r.do(pressing("Space"))
		r.spell(name[1:])
	}
	return isShown
}

func (r *run) spell(letters string) {
	for _, letter := range letters {
		if key, _ := KeyNamed(string(letter)); r.inputs.spellsWithKeys() {
			r.press(key)
		} else {
			r.Send(machine.Event{Kind: machine.TextEntered, Code: letter})
			r.step()
		}
	}
	r.step()
}

// showsName allows for letters that stand apart, or in texts of their own.
func (r *run) showsName(name string) bool {
	var letters strings.Builder
	for _, text := range r.screen().Texts {
		letters.WriteString(strings.ReplaceAll(text.Words, " ", ""))
	}
	return strings.Contains(letters.String(), name)
}
