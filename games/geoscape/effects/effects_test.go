package effects

import (
	"bytes"
	"slices"
	"testing"

	"missile-command/games/geoscape/internal/wartest"
	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/world"
	"missile-command/internal/scenetest"
	"missile-command/kit/sound"
	"missile-command/kit/stage"
	"missile-command/scene"
)

type ear struct{ heard map[sound.Effect]bool }

func (e *ear) Play(effect sound.Effect) { e.heard[effect] = true }

func fresh(seed uint64, on *stage.Stage) (*screen.Campaign, *Effects) {
	campaign := screen.New(war.New(world.Generate(seed), war.ClassicRules()), nil)
	return campaign, New(campaign, on)
}

func (e *Effects) tick() {
	e.campaign.Update(scene.Step)
	e.Update()
	e.stage.Update()
}

func TestEachStageAndTheHeightmapLookDifferent(t *testing.T) {
	campaign, effects := fresh(1, &stage.Stage{})
	var looks []*scenetest.Picture
	for shown := screen.Stage(-1); shown != screen.Finished; effects.tick() {
		if campaign.Stage() != shown {
			shown, looks = campaign.Stage(), append(looks, scenetest.Look(t, effects))
		}
	}
	finished, first := scenetest.Look(t, campaign), effects.picture
	if !finished.Says("seed 1") || !finished.Says(campaign.War().Nations.List[0].Name) {
		t.Errorf("the map says\n%s", finished.Words())
	}
	campaign.HandleEvent(scenetest.Press("h"))
	effects.tick()
	looks = append(looks, scenetest.Look(t, effects))
	for index, look := range looks[1:] {
		if bytes.Equal(look.Images[0].Pixels.Pix, looks[index].Images[0].Pixels.Pix) &&
			len(look.Shapes) == len(looks[index].Shapes) {
			t.Errorf("picture %d is the same as the one before", index+1)
		}
	}
	campaign.HandleEvent(scenetest.Press("n"))
	scenetest.Look(t, effects) // a frame can come before the next tick
	if effects.tick(); effects.picture == first || !scenetest.Look(t, campaign).Says("seed 2") {
		t.Error("the next world is not shown")
	}
}

func TestTerraformingShowsAndSurvivesASave(t *testing.T) {
	speaker := &ear{map[sound.Effect]bool{}}
	campaign, effects := fresh(1, stage.New(speaker, func() bool { return false }))
	for campaign.War().Nations.Collapsed() == 0 {
		effects.tick()
	}
	before := slices.Clone(effects.picture.Pixels.Pix)
	for range 600 {
		effects.tick()
	}
	for campaign.War().SetPace(war.Stopped); effects.ticks <= effects.atlas.blight.nextSpread; {
		effects.tick()
	}
	changed := 0
	for pixel, owner := range effects.atlas.blight.owners {
		if !bytes.Equal(before[4*pixel:][:4], effects.picture.Pixels.Pix[4*pixel:][:4]) {
			if changed++; owner == noCountry || !campaign.War().Nations.List[owner].Collapsed() {
				t.Fatalf("pixel %d changed outside the fallen nations", pixel)
			}
		}
	}
	if changed < 500 || !speaker.heard[sound.Alert] || !speaker.heard[sound.Impact] {
		t.Errorf("%d pixels changed, and these sounds were heard: %v", changed, speaker.heard)
	}
	resumed := New(screen.New(wartest.Resumed(t, campaign.War()).War, nil), nil)
	if resumed.Draw(scenetest.Blank{}); !bytes.Equal(resumed.picture.Pixels.Pix, effects.picture.Pixels.Pix) {
		t.Error("the resumed map differs")
	}
}

func TestTheMapSeldomChangesHoweverManyNationsFall(t *testing.T) {
	const frames = 30 * scene.TicksPerSecond
	w := wartest.Quiet()
	w.SetPace(war.Normal)
	effects := New(screen.New(w.War, nil), nil)
	for frame := range frames {
		if frame%401 == 0 {
			w.Nations.List[frame/401].Support = 0
		}
		effects.tick()
	}
	if changes := effects.picture.Version; changes == 0 || changes > frames/200 {
		t.Errorf("it changed %d times in %d frames", changes, frames)
	}
}
