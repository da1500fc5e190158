package assistant

import (
	"testing"

	"missile-command/games/geoscape/internal/wartest"
	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/war/research"
	"missile-command/games/geoscape/world"
	"missile-command/internal/scenetest"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

func quiet() (*screen.Campaign, wartest.War) {
	w := wartest.Quiet()
	return screen.New(w.War, nil), w
}

func quietMode(done ...research.Project) (*screen.Campaign, wartest.War) {
	w := wartest.QuietMode(done...)
	return screen.New(w.War, nil), w
}

func begun() *screen.Campaign { return screen.New(wartest.Begun(war.ClassicRules()).War, nil) }

func fresh(seed uint64) *screen.Campaign {
	return screen.New(war.New(world.Generate(seed), war.ClassicRules()), nil)
}

// unsettled returns a quiet campaign that waits for its first base, and has had no input.
func unsettled() *screen.Campaign {
	c := screen.New(war.New(wartest.World(), war.ClassicRules()), nil)
	for c.Stage() != screen.Finished {
		c.Update(scene.Step)
	}
	c.War().Aliens.ArrivalTicks = war.ClassicDays * war.DayTicks
	return c
}

// person plays a campaign through its assistant, as the program does.
type person struct {
	*testing.T
	*screen.Campaign
	assistant     *Assistant
	guides, slows bool
}

func assisted(t *testing.T, c *screen.Campaign) *person {
	p := &person{T: t, Campaign: c, guides: true, slows: true}
	p.assistant = New(c, func() bool { return p.guides }, func() bool { return p.slows })
	p.wait(1)
	return p
}

func (p *person) wait(ticks int) {
	for range ticks {
		if event, ok := p.assistant.Next(); ok {
			p.HandleEvent(event)
		}
		p.Update(scene.Step)
	}
}

func (p *person) do(events ...scene.Event) {
	for _, event := range events {
		for _, translated := range p.assistant.Translate(event) {
			p.HandleEvent(translated)
		}
		p.wait(1)
	}
}

// click clicks long enough after the last click to make no double click.
func (p *person) click(at mathutil.Vector) {
	p.assistant.guardTicks = 0
	p.do(scenetest.Click(at))
}

func (p *person) look() *scenetest.Picture {
	return scenetest.Look(p.T, ui.Still(func(target scene.RenderTarget) {
		p.Draw(target)
		p.assistant.Draw(target)
	}))
}

func (p *person) choose(label string) {
	p.Helper()
	at, found := p.look().Find(label)
	if !found {
		p.Fatalf("no %q among\n%s", label, p.look().Words())
	}
	p.click(at)
}

func (p *person) expect(phrase string, want war.Pace) {
	p.Helper()
	if !p.look().Says(phrase) || p.War().Pace != want {
		p.Fatalf("want %q at pace %d, got pace %d and\n%s", phrase, want, p.War().Pace, p.look().Words())
	}
}
