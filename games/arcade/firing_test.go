package arcade

import (
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/scene"
)

func TestAClickFiresFromTheNearestBaseWithMissiles(t *testing.T) {
	r := newQuietRig(1)
	r.click(At(30, 100))
	r.click(At(130, 100))
	r.click(At(130, 100))
	expect(t, "stocks", r.stocks(), [...]int{9, 8, 10})
	r.bases[1].stock = 0
	r.click(At(140, 100))
	expect(t, "stocks without the centre", r.stocks(), [...]int{9, 0, 9})
}

func TestEachBaseHasAKeyAndAButton(t *testing.T) {
	for index, keys := range [][]scene.Key{{"1", scene.PadX}, {"2", scene.PadY}, {"3", scene.PadB}} {
		r := newQuietRig(1)
		r.point(At(200, 150))
		r.press(keys...)
		r.HandleEvent(scene.Event{Kind: scene.KeyRepeated, Key: keys[0]})
		want := [...]int{10, 10, 10}
		want[index] = 8
		expect(t, "stocks", r.stocks(), want)
		for shot := range scene.All[*Shot](&r.scene) {
			expect(t, "aimed at the mouse", near(shot.Destination(), At(200, 150)), true)
		}
	}
}

func TestShotsFlyThreeOrSevenUnitsATick(t *testing.T) {
	for index, want := range []int{34, 15, 34} { // to go 100 units
		r := newQuietRig(1)
		goal := r.bases[index].Position().Sub(mathutil.Vector{Y: 100})
		r.point(goal)
		r.press(r.bases[index].Key())
		expect(t, "ticks", r.runUntil(t, func() bool { return r.heard[Blasted] == 1 }), want)
		for blast := range scene.All[*Blast](&r.scene) {
			expect(t, "the blast is on the cross", near(blast.Position(), goal), true)
		}
	}
}

func TestABaseWarnsAtThreeAndRefusesWhenEmpty(t *testing.T) {
	r := newQuietRig(1)
	for fired := 1; fired <= 10; fired++ {
		r.press("1")
		r.run(30)
		expect(t, "warned", r.heard[RanLow] == 1, fired >= 7)
		expect(t, "says LOW", scenetest.Look(t, r).Says("LOW"), fired >= 7 && fired < 10)
	}
	r.press("1")
	expect(t, "says OUT", scenetest.Look(t, r).Says("OUT"), true)
	r.emptyBases()
	r.click(At(100, 100))
	expect(t, "refusals", r.heard[Refused], 2)
	expect(t, "shots", r.heard[Fired], 10)
}

func TestAtMostEightShotsFly(t *testing.T) {
	r := newQuietRig(1)
	for range 9 {
		r.press("2")
	}
	expect(t, "shots", scene.Count[*Shot](&r.scene), 8)
	expect(t, "refusals", r.heard[Refused], 1)
	expect(t, "missiles", r.Missiles(), 22)
}

func TestTheCrosshairStaysInTheSky(t *testing.T) {
	r := newQuietRig(1)
	player := r.Players()[0]
	r.point(At(-500, 900))
	expect(t, "top left", player.Aim(), At(8, 206))
	r.press(scene.KeyRight, scene.KeyDown)
	r.run(300)
	expect(t, "bottom right", player.Aim(), At(247, 45))
	r.HandleEvent(scenetest.Release(scene.KeyRight))
	r.press(scene.KeyLeft)
	r.run(1)
	expect(t, "it leaves the edge at once", player.Aim().X < 247, true)
}

func TestOnePlayerCanUseAnyDevice(t *testing.T) {
	for name, events := range map[string][2]scene.Event{
		"keyboard": {scenetest.Press(scene.KeyLeft), scenetest.Press(scene.KeySpace)},
		"D-pad":    {scenetest.Press(scene.PadLeft), scenetest.Press(scene.PadA)},
		"stick":    {{Kind: scene.StickMoved, Position: mathutil.Vector{X: -1}}, scenetest.Press(scene.PadA)},
	} {
		r := newQuietRig(1)
		r.HandleEvent(events[0])
		r.run(30)
		r.HandleEvent(events[1])
		expect(t, name, r.stocks(), [...]int{9, 10, 10})
	}
}

func TestTwoPlayersAimApartAndShareTheBases(t *testing.T) {
	r := newQuietRig(1)
	r.press(joinKey, scene.KeyRight)
	r.point(At(30, 100))
	r.run(60)
	r.click(At(30, 100))
	r.press(scene.KeySpace, "2", scene.PadY)
	first, second := r.Players()[0], r.Players()[1]
	expect(t, "the first stayed", near(first.Aim(), At(30, 100)), true)
	expect(t, "the second moved", second.Aim().X, 247)
	expect(t, "stocks", r.stocks(), [...]int{9, 8, 9})
	shotsAt := map[mathutil.Vector]int{}
	for shot := range scene.All[*Shot](&r.scene) {
		shotsAt[shot.Destination()]++
	}
	expect(t, "shots of the first", shotsAt[first.Aim()], 1)
	expect(t, "shots of the second", shotsAt[second.Aim()], 3)
	r.press(joinKey)
	expect(t, "players after leaving", len(r.Players()), 1)
}

func TestJoiningByGamepadLeavesTheKeysWithTheFirstPlayer(t *testing.T) {
	r := newQuietRig(1)
	r.press(joinButton)
	expect(t, "a key", r.team.ownerOf(scenetest.Press("1")), r.Players()[0])
	expect(t, "a button", r.team.ownerOf(scenetest.Press(scene.PadX)), r.Players()[1])
	expect(t, "the stick", r.team.ownerOf(scene.Event{Kind: scene.StickMoved}), r.Players()[1])
}

func TestNoKeyStaysHeldAfterAPauseOrAJoin(t *testing.T) {
	for _, event := range []scene.Event{{Kind: scene.FocusLost}, scenetest.Press(joinKey)} {
		r := newQuietRig(1)
		before := r.Players()[0].Aim()
		r.press(scene.KeyUp)
		r.HandleEvent(event)
		r.run(10)
		expect(t, "aim", r.Players()[0].Aim(), before)
	}
}
