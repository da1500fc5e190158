package arcade

import (
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/scene"
)

// SkipTo lets the tests outside the package begin at a late wave.
func (b *Battle) SkipTo(number int) { b.beginWave(wave(number)) }

// rig is a battle, and a count of what it has reported.
type rig struct {
	*Battle
	heard map[HappeningKind]int
}

// newRig returns a battle at the first tick of fighting in the given wave.
func newRig(seed uint64, number wave) *rig {
	r := &rig{heard: map[HappeningKind]int{}}
	r.Battle = NewBattle(seed, Options{}, func(happening Happening) { r.heard[happening.Kind]++ })
	r.beginWave(number)
	r.run(openingTicks)
	return r
}

// newQuietRig returns a wave whose enemy holds its fire, for a test to pose its own.
func newQuietRig(number wave) *rig {
	r := newRig(1, number)
	r.waitTicks = 1 << 30
	return r
}

func (r *rig) run(ticks int) {
	for range ticks {
		r.Update(scene.Step)
	}
}

// runUntil returns how many ticks it took for done to report true.
func (r *rig) runUntil(t *testing.T, done func() bool) int {
	t.Helper()
	const patience = 20_000
	for ticks := range patience {
		if done() {
			return ticks
		}
		r.run(1)
	}
	t.Fatalf("still waiting after %d ticks", patience)
	return 0
}

func (r *rig) click(point mathutil.Vector) { r.HandleEvent(scenetest.Click(r.View().Apply(point))) }

func (r *rig) point(at mathutil.Vector) { r.HandleEvent(scenetest.Move(r.View().Apply(at))) }

func (r *rig) press(keys ...scene.Key) {
	for _, key := range keys {
		r.HandleEvent(scenetest.Press(key))
	}
}

func (r *rig) stocks() [baseCount]int {
	return [...]int{r.bases[0].stock, r.bases[1].stock, r.bases[2].stock}
}

func (r *rig) emptyBases() {
	for _, base := range r.bases {
		base.stock = 0
	}
}

func (r *rig) addWarhead(origin mathutil.Vector, target Site) *Warhead {
	return scene.Spawn(&r.scene, newWarhead(origin, target, r.attack.wave))
}

func (r *rig) addBomb(origin mathutil.Vector, target Site) *SmartBomb {
	return scene.Spawn(&r.scene, newSmartBomb(origin, target, r.attack.wave, &r.scene))
}

func (r *rig) addBlast(center mathutil.Vector, age int) {
	scene.Spawn(&r.scene, Blast{center: center, age: age})
}

const peakAge = (blastTicks + 1) / 2

func near(a, b mathutil.Vector) bool { return mathutil.Distance(a, b) < 1e-6 }

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
