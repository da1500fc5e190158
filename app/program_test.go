package app

import (
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"missile-command/app/internal/screens"
	"missile-command/games"
	"missile-command/internal/scenetest"
	"missile-command/play"
	"missile-command/scene"
)

// spy is the least that a game can be. It ends after a second, and notes the
// functions through which its last event came.
type spy struct {
	scene scene.Scene
	ticks int
	path  []string
}

func (s *spy) HandleEvent(scene.Event) {
	s.path = nil
	for depth := 1; ; depth++ {
		caller, _, _, _ := runtime.Caller(depth)
		name := runtime.FuncForPC(caller).Name()
		if strings.Contains(name, ".Test") {
			return
		}
		s.path = append(s.path, name[strings.LastIndex(name, "/")+1:])
	}
}
func (s *spy) Update(float64)        { s.ticks++ }
func (*spy) Draw(scene.RenderTarget) {}
func (s *spy) Over() bool            { return s.ticks >= scene.TicksPerSecond }
func (s *spy) Scene() *scene.Scene   { return &s.scene }

func spyProgram() Program {
	return Program{Name: "spy", Games: []play.Definition{{Name: "spy", New: func(play.Setup) play.Match { return play.Match{Game: &spy{}} }}}}
}

func launchProgram(t *testing.T, program Program, arguments ...string) *player {
	t.Helper()
	started, err := newApp(t.Context(), program, append([]string{"-data", t.TempDir()}, arguments...), io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	p := &player{App: started, t: t, window: newFakeDevice()}
	p.start(p.window)
	return p
}

func TestAClickTakesFourStepsToAGame(t *testing.T) {
	p := launchProgram(t, spyProgram(), "-play", "spy")
	p.HandleEvent(scenetest.Click(scene.Canvas().Center()))
	want := []string{"run.(*Run).Send", "run.(*Run).HandleEvent", "screens.(*Playing).HandleEvent", "app.(*App).HandleEvent"}
	if path := p.run().Game.(*spy).path; !slices.Equal(path, want) {
		t.Errorf("it came through %v", path)
	}
}

func TestAGameWithNoOptionsGetsEveryScreen(t *testing.T) {
	p := launchProgram(t, spyProgram())
	p.wait(2 * screens.TicksBeforeDemo)
	p.choose("High scores", "Back", "How to play", "Back", "Play")
	p.press(scene.KeyF3, "p", ".")
	p.expect("tick 1")
	p.press("p")
	p.waitForEnd()
	p.choose("Main menu")
	p.expect("SPY")
	p.close()
}

func TestAFaultyDescriptionIsNamed(t *testing.T) {
	for want, spoil := range map[string]func(*Program){
		"needs a Name":  func(p *Program) { *p = Program{} },
		`not "My Game"`: func(p *Program) { p.Games[0].Name = "My Game" },
		"and a Mode":    func(p *Program) { p.Games[0].Modes = []play.Definition{p.Games[0]} },
		"has no New":    func(p *Program) { p.Games[0].New = nil },
		"has no Game":   func(p *Program) { p.Games[0].New = func(play.Setup) play.Match { return play.Match{} } },
		"a SaveVersion": func(p *Program) { p.Games[0].Resume = games.Mapmaker().Resume },
		"needs State":   func(p *Program) { p.Games[0].Resume, p.Games[0].SaveVersion = games.Mapmaker().Resume, 1 },
		"has no Pilot":  func(*Program) {},
	} {
		program := spyProgram()
		spoil(&program)
		started, err := newApp(t.Context(), program, []string{"-headless", "-autoplay"}, io.Discard)
		if err == nil {
			err = started.runHeadless(io.Discard)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
