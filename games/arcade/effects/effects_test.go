package effects

import (
	"testing"

	"missile-command/games/arcade"
	"missile-command/games/arcade/autopilot"
	"missile-command/internal/scenetest"
	"missile-command/kit/sound"
	"missile-command/kit/stage"
	"missile-command/scene"
)

// show is a battle with effects that plays itself, and counts its sounds.
type show struct {
	battle  *arcade.Battle
	effects *Effects
	stage   *stage.Stage
	pilot   *autopilot.Pilot
	sounds  map[sound.Effect]int
}

func newShow() *show {
	s := &show{sounds: map[sound.Effect]int{}}
	s.stage = stage.New(s, func() bool { return false })
	s.effects = New(s.stage)
	s.battle = arcade.NewBattle(2, arcade.Options{}, s.effects.Handle)
	s.effects.Watch(s.battle)
	s.pilot = autopilot.New(s.battle, 2)
	return s
}

func (s *show) Play(effect sound.Effect) { s.sounds[effect]++ }

func (s *show) step() {
	if event, ok := s.pilot.Next(); ok {
		s.battle.HandleEvent(event)
	}
	s.battle.Update(scene.Step)
	s.effects.Update()
	s.stage.Update()
}

func (s *show) Draw(target scene.RenderTarget) {
	s.effects.Draw(target)
	s.battle.Draw(target)
	s.stage.Draw(target)
	Notes{s.battle}.Draw(target)
}

func (s *show) playTo(wave int) *show {
	for s.battle.Wave() < wave && !s.battle.Over() {
		s.step()
	}
	return s
}

func TestAWholeGameIsHeardAndCanBeDrawn(t *testing.T) {
	s := newShow()
	for tick := 0; !s.battle.Over(); tick++ {
		if s.step(); tick%100 == 0 {
			scenetest.Look(t, s)
		}
	}
	for _, effect := range []sound.Effect{sound.Round, sound.Launch, sound.Blast, sound.Impact, sound.Alert, sound.Move, sound.Thud, sound.Chime} {
		if s.sounds[effect] == 0 {
			t.Errorf("sound %d was never played", effect)
		}
	}
}

func TestAnEmptyBaseRefusesAudibly(t *testing.T) {
	s := newShow()
	for range 11 {
		s.battle.HandleEvent(scenetest.Press("2"))
		for range 5 {
			s.battle.Update(scene.Step)
		}
	}
	if got := [...]int{s.sounds[sound.Launch], s.sounds[sound.Alert], s.sounds[sound.Refused]}; got != [...]int{10, 1, 1} {
		t.Errorf("launches, warnings and refusals: %v", got)
	}
}

func TestTheSkyDriftsToTheNewSchemeDuringTheOpening(t *testing.T) {
	s := newShow().playTo(3)
	want := s.battle.Scheme().Horizon
	if s.effects.scenery.horizon == want {
		t.Error("the colour jumped")
	}
	for range 2 * scene.TicksPerSecond {
		s.step()
	}
	if got := s.effects.scenery.horizon; got != want {
		t.Errorf("the horizon is %08X, want %08X", got, want)
	}
}
