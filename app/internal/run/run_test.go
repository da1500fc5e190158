package run

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"missile-command/app/internal/replay"
	"missile-command/games"
	"missile-command/internal/scenetest"
	"missile-command/kit/sound"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/play"
	"missile-command/scene"
)

func newRun(t testing.TB, game play.Definition, speaker sound.Stereo) (*Run, *Timeline) {
	started, err := New(Config{Definition: game, Setup: play.Setup{Seed: 1, Extras: replay.AllExtras(), On: func(play.Switch) bool { return false }}, Speaker: speaker})
	if err != nil {
		t.Fatal(err)
	}
	return started, NewTimeline(started)
}

// counter is a game that notes its input, and ends after 1,000 ticks.
type counter struct {
	scene  scene.Scene
	ticks  int
	events []scene.Event
}

func (c *counter) HandleEvent(event scene.Event) { c.events = append(c.events, event) }
func (c *counter) Update(float64)                { c.ticks++ }
func (*counter) Draw(scene.RenderTarget)         {}
func (c *counter) Over() bool                    { return c.ticks >= 1000 }
func (c *counter) Scene() *scene.Scene           { return &c.scene }

func newCounter(t *testing.T, ticks int) (*Run, *Timeline) {
	r, timeline := newRun(t, play.Definition{Name: "counter", New: func(play.Setup) play.Match { return play.Match{Game: &counter{}} }}, nil)
	r.HandleEvent(scenetest.Press("a"))
	for range ticks {
		timeline.Step()
	}
	return r, timeline
}

func goTo(timeline *Timeline, tick int) {
	timeline.Seek(tick)
	for timeline.IsSeeking() {
		_ = timeline.ContinueSeek() // the caller sees where it has arrived
	}
}

func TestAnotherSpeedOrThePastGivesAnAdvantage(t *testing.T) {
	for steps, ticks := range map[int]int{-9: 2, -1: 4, 0: 8, 1: 16, 9: 64} {
		_, timeline := newCounter(t, 5)
		timeline.ChangeSpeed(steps)
		due := 0
		for range 8 {
			due += timeline.TakeTicks()
		}
		if due != ticks || timeline.GivesAdvantage() != (steps != 0) {
			t.Errorf("speed %g: %d ticks", timeline.Speed(), due)
		}
		if goTo(timeline, 4); !timeline.GivesAdvantage() {
			t.Error("the past gives none")
		}
	}
}

func TestAGameThatDoesNotRepeatItselfIsKeptAsItWas(t *testing.T) {
	starts := 0
	r, timeline := newRun(t, play.Definition{Name: "fickle", New: func(play.Setup) play.Match {
		starts++
		game := &counter{}
		game.scene.Add(objects.NewTower(mathutil.Vector{X: float64(starts)}))
		return play.Match{Game: game}
	}}, nil)
	for range 50 {
		timeline.Step()
	}
	live := r.Game
	timeline.Seek(40)
	if err := timeline.ContinueSeek(); err == nil || r.Game != live || r.Ticks != 50 || timeline.IsSeeking() {
		t.Errorf("at tick %d: %v", r.Ticks, err)
	}
}

func TestALevelThatTheGameLacksIsRefused(t *testing.T) {
	game := games.Arcade()
	if _, err := New(Config{Definition: game, Setup: play.Setup{Level: len(game.Choices.Levels)}}); err == nil {
		t.Error("it starts")
	}
}

func TestPlayingOnFromThePastLetsGoOfHeldKeysAndForgetsTheFuture(t *testing.T) {
	r, timeline := newCounter(t, 20)
	r.Setup.Stage.Mark("late", scene.White)
	r.HandleEvent(scenetest.Release("a"))
	goTo(timeline, 10)
	timeline.PlayOn()
	want := []scene.Event{scenetest.Press("a"), {Kind: scene.FocusLost}}
	if got := r.Game.(*counter).events; !slices.Equal(got, want) || len(r.Recording().Inputs) != len(want) {
		t.Errorf("the game got %v", got)
	}
	if timeline.End() != 10 || len(r.Marks) > 0 {
		t.Errorf("to tick %d, with the marks %v", timeline.End(), r.Marks)
	}
}

func TestALookAtThePastChangesNothing(t *testing.T) {
	r, timeline := newCounter(t, 20)
	r.HandleEvent(scenetest.Release("a")) // after the last tick
	goTo(timeline, 5)
	timeline.ReturnToPresent()
	timeline.PlayOn()
	if game := r.Game.(*counter); game.ticks != 20 || len(game.events) != 2 || timeline.GivesAdvantage() {
		t.Errorf("%+v", game)
	}
}

func TestOnlyAPersonsInputReachesAGameThatIsNotOver(t *testing.T) {
	for mode, want := range map[Mode]int{Live: 2, Practice: 2, Autopilot: 1, Replay: 1} {
		r, _ := newCounter(t, 1)
		r.Mode = mode
		r.HandleEvent(scenetest.Press("b"))
		r.Game.(*counter).ticks = 1000
		r.HandleEvent(scenetest.Press("c"))
		if got := r.Game.(*counter).events; len(got) != want {
			t.Errorf("in mode %d the game got %v", mode, got)
		}
	}
}

func TestInputAfterTheLastTickIsReplayedOnceAndWithoutAskingForTheResult(t *testing.T) {
	for _, ticks := range []int{0, 30} {
		r, _ := newCounter(t, ticks)
		r.HandleEvent(scenetest.Press("b"))
		again := r.Again()
		for range ticks + 5 {
			again.Step()
		}
		if got, want := again.Game.(*counter).events, r.Game.(*counter).events; !slices.Equal(got, want) {
			t.Errorf("after %d ticks the replay has sent %v, want %v", ticks, got, want)
		}
	}
}

func TestAReplayStopsWhereItsRecordingDid(t *testing.T) {
	r, _ := newCounter(t, 30)
	again := r.Again()
	for range 50 {
		again.Step()
	}
	if !again.Finished() || again.Result() != r.Result() || !slices.Equal(again.Game.(*counter).events, r.Game.(*counter).events) {
		t.Errorf("it reached %s", again.Result())
	}
}

type soundCount int

func (c *soundCount) Play(sound.Effect)                { *c++ }
func (c *soundCount) PlayPanned(sound.Effect, float64) { *c++ }

func TestGoingBackAndForwardAgainGivesTheSameStateInSilence(t *testing.T) {
	for _, game := range []play.Definition{games.MissileCommand(), games.Siege(), games.Arcade(), games.Pickup(), games.Mapmaker(), games.Geoscape()} {
		var sounds soundCount
		r, timeline := newRun(t, game, &sounds)
		state := func() string {
			// Some games draw sparks of their own, which a seek does not bring back.
			return fmt.Sprint(r.Result(), scenetest.Look(t, r.Game.Scene()).Shapes, scenetest.Look(t, r.Game).Words())
		}
		random, seen := rand.New(rand.NewPCG(1, 1)), map[int]string{}
		for range 600 {
			if event, ok := r.Pilot.Next(); ok {
				r.Send(event)
			}
			if random.IntN(50) == 0 {
				r.Send(scenetest.Click(mathutil.Vector{X: 1200 * random.Float64(), Y: 500 * random.Float64()}))
			}
			timeline.Step()
			if r.Ticks%120 == 0 {
				seen[r.Ticks] = state()
			}
		}
		heard := sounds
		for _, tick := range []int{480, 120, 360, 240, 600} {
			if goTo(timeline, tick); state() != seen[tick] {
				t.Errorf("%s differs at tick %d", game.Name, tick)
			}
		}
		if heard == 0 || sounds != heard {
			t.Errorf("%s made %d sounds, and %d with the seeks", game.Name, heard, sounds)
		}
	}
}

// BenchmarkJump goes one tick back after ten minutes of Missile Command, which
// is the longest jump there is. The target is 200 ms.
func BenchmarkJump(b *testing.B) {
	r, timeline := newRun(b, games.MissileCommand(), nil)
	r.Mode = Autopilot
	for range 10 * 60 * scene.TicksPerSecond {
		r.Step()
	}
	for b.Loop() {
		goTo(timeline, r.Ticks-1)
	}
}
