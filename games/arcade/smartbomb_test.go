package arcade

import (
	"testing"

	"missile-command/mathutil"
	"missile-command/scene"
)

func TestASmartBombDodgesABlastThatWouldKillAWarhead(t *testing.T) {
	for _, number := range []wave{6, 9, 15} {
		for offset := -8.0; offset <= 8; offset++ {
			r := newQuietRig(number)
			r.addBlast(At(123+offset, 130), 20)
			bomb := r.addBomb(At(123, 170), r.bases[1])
			r.runUntil(t, func() bool { return !bomb.Alive() })
			expect(t, "bombs that landed", r.heard[Landed], 1)

			r.addBlast(At(123+offset, 130), 20)
			warhead := r.addWarhead(At(123, 170), r.bases[1])
			r.runUntil(t, func() bool { return !warhead.Alive() })
			expect(t, "warheads that were killed", r.heard[Destroyed], 1)
		}
	}
}

func TestACloseHitKillsASmartBomb(t *testing.T) {
	for ahead := -2.0; ahead <= 4; ahead++ {
		r := newQuietRig(9)
		r.addBomb(At(123, 150), r.bases[1])
		r.Blast(At(123, 150-ahead))
		r.resolveKills()
		r.run(30)
		if r.heard[Destroyed] != 1 {
			t.Errorf("a blast %v units ahead did not kill it", ahead)
		}
	}
}

func TestSmartBombsClimbOnlyFromWaveNine(t *testing.T) {
	for number, want := range map[wave]bool{8: false, 9: true} {
		r := newQuietRig(number)
		for _, center := range []mathutil.Vector{At(100, 146), At(123, 128), At(146, 146)} { // a cup
			r.addBlast(center, peakAge)
		}
		bomb := r.addBomb(At(123, 150), r.bases[1])
		bomb.Update(scene.Step)
		expect(t, "climbed", heightOf(bomb.Position()) > 150, want)
	}
}

func TestASurroundedSmartBombFliesStraightOn(t *testing.T) {
	r := newQuietRig(9)
	for angle := 0.0; angle < 360; angle += 45 {
		r.addBlast(At(123, 150).Add(mathutil.Heading(angle).Scale(20)), peakAge)
	}
	bomb := r.addBomb(At(123, 150), r.bases[1])
	bomb.Update(scene.Step)
	expect(t, "direction", bomb.Direction(), mathutil.Vector{Y: 1})
}
