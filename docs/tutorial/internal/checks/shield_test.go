package checks

import (
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"

	"missile-command/games/missilecommand"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

// listener keeps a check's complaint, and does not fail the test.
type listener struct {
	testing.TB
	complaint string
}

func (l *listener) Fatalf(format string, values ...any) {
	l.complaint = fmt.Sprintf(format, values...)
	runtime.Goexit()
}

// attempt is a shield that stops a Victim, with room for a student's mistakes.
type attempt[Victim objects.Projectile] struct {
	world            *scene.Scene
	arcStart         float64
	ticks, ticksLeft int
}

func (a *attempt[Victim]) Alive() bool { return true }

func (a *attempt[Victim]) Update(float64) {
	a.ticksLeft = max(a.ticksLeft-1, 0)
	for victim := range scene.All[Victim](a.world) {
		if a.ticksLeft == 0 && mathutil.Distance(victim.Position(), overCenter(0)) <= 180 {
			victim.Destroy()
			a.ticksLeft = a.ticks
		}
	}
}

func (a *attempt[Victim]) Draw(target scene.RenderTarget) {
	scene.Ring{Center: overCenter(0), Radius: 180, Width: 3}.DrawArc(target, a.arcStart, 180)
}

func complaintAbout[Victim objects.Projectile](t *testing.T, arcStart float64, ticks int) string {
	t.Helper()
	heard := &listener{TB: t}
	var check sync.WaitGroup
	check.Go(func() {
		Shield(heard, func(battle *missilecommand.Battle) {
			battle.Scene().Add(&attempt[Victim]{world: battle.Scene(), arcStart: arcStart, ticks: ticks})
		})
	})
	check.Wait()
	return heard.complaint
}

func TestTheShieldsCheckNamesTheMistake(t *testing.T) {
	for want, complaint := range map[string]string{
		"own missile":    complaintAbout[objects.Projectile](t, 180, 10*second),
		"a splitter too": complaintAbout[*objects.Meteorite](t, 180, 10*second),
		"upper half":     complaintAbout[objects.Enemy](t, 0, 10*second),
		"at once":        complaintAbout[objects.Enemy](t, 180, 0),
		"600 ticks":      complaintAbout[objects.Enemy](t, 180, 10),
		"work again":     complaintAbout[objects.Enemy](t, 180, 20*second),
		"look different": complaintAbout[objects.Enemy](t, 180, 10*second),
	} {
		if !strings.Contains(complaint, want) {
			t.Errorf("no %q in %q", want, complaint)
		}
	}
}
