package arcade

import (
	"math/rand/v2"
	"slices"

	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	entryHeight = 222

	mostAloft      = 8 // warheads and smart bombs
	mostBombsAloft = 3
	mostInSalvo    = 4 // from the top of the sky
	mostInVolley   = 3 // from a flier, or from a warhead that splits

	launchesPerBomb  = 4
	warheadsPerSplit = 3  // of those from the top, one in so many wants to split
	tooManyBlasts    = 12 // with so many alive, nothing splits
	flierHeights     = 32 // how many there are, from the wave's lowest up
)

// attack is the enemy's side of a wave: it decides what is launched, and when.
type attack struct {
	sky      *scene.Scene
	random   *rand.Rand
	listener Listener

	wave          wave
	warheads      int // yet to be launched
	bombs         int
	flierTicks    int // until the next flier
	citiesAtStart int
}

func (a *attack) begin(next wave) {
	a.wave, a.warheads, a.bombs = next, next.warheads(), next.smartBombs()
	a.flierTicks, a.citiesAtStart = next.ticksBeforeFlier(), standingCities(a.sky)
}

func (a *attack) waiting() int { return a.warheads + a.bombs }

// update makes at most one launch. Fliers and splits go first, or the top of
// the sky would take every free place before them.
func (a *attack) update() {
	a.sendFlier()
	if !a.mayLaunch() || a.dropVolley() || a.split() {
		return
	}
	if a.bombIsNext() {
		a.launchBomb()
	} else {
		a.launchSalvo()
	}
}

// LaunchCeiling returns the height above which a weapon holds back all others.
func (b *Battle) LaunchCeiling() float64 { return b.attack.wave.ceiling() }

func (a *attack) mayLaunch() bool {
	return a.room() > 0 && !slices.ContainsFunc(a.weapons(), func(weapon Weapon) bool { return heightOf(weapon.Position()) > a.wave.ceiling() })
}

func (a *attack) room() int { return mostAloft - scene.Count[Weapon](a.sky) }

// sendFlier stops once there is nothing left to drop, so that the wave can end.
func (a *attack) sendFlier() {
	if a.wave < firstFlierWave || a.warheads == 0 || scene.Count[flier](a.sky) > 0 {
		return
	}
	a.flierTicks--
	if a.flierTicks > 0 {
		return
	}
	a.flierTicks = a.wave.ticksBeforeFlier()
	height, leftwards := float64(a.wave.lowestFlier()+a.random.IntN(flierHeights)), a.oneIn(2)
	var sent flier
	if a.oneIn(2) {
		sent = scene.Spawn(a.sky, Bomber{newCrossing(height, bomberSpeed, leftwards, a.wave)})
	} else {
		sent = scene.Spawn(a.sky, Satellite{newCrossing(height, satelliteSpeed, leftwards, a.wave)})
	}
	a.listener(Happening{Kind: Sighted, Position: sent.Position()})
}

func (a *attack) dropVolley() bool {
	for carrier := range scene.All[flier](a.sky) {
		if carrier.wantsToDrop() && a.release(carrier.Position()) {
			carrier.reload()
			return true
		}
	}
	return false
}

func (a *attack) split() bool {
	if scene.Count[*Blast](a.sky) >= tooManyBlasts {
		return false
	}
	for warhead := range scene.All[*Warhead](a.sky) {
		if warhead.wantsToSplit() && a.release(warhead.Position()) {
			warhead.splitHeight = 0
			return true
		}
	}
	return false
}

// release lets a few warheads fan out from origin, and reports whether any did.
func (a *attack) release(origin mathutil.Vector) bool {
	before := a.warheads
	for range min(1+a.random.IntN(mostInVolley), a.room(), a.warheads) {
		if target := a.chooseTarget(origin); target != nil {
			a.warheads--
			scene.Spawn(a.sky, newWarhead(origin, target, a.wave))
		}
	}
	if a.warheads == before {
		return false
	}
	a.listener(Happening{Kind: Released, Position: origin})
	return true
}

func (a *attack) bombIsNext() bool {
	if a.bombs == 0 || scene.Count[*SmartBomb](a.sky) == mostBombsAloft {
		return false
	}
	return a.warheads == 0 || a.oneIn(launchesPerBomb)
}

func (a *attack) launchBomb() {
	origin := a.entry()
	a.bombs--
	scene.Spawn(a.sky, newSmartBomb(origin, a.chooseTarget(origin), a.wave, a.sky))
	a.listener(Happening{Kind: Sighted, Position: origin})
}

func (a *attack) launchSalvo() {
	for range min(mostInSalvo, a.room(), a.warheads) {
		origin := a.entry()
		warhead := newWarhead(origin, a.chooseTarget(origin), a.wave)
		if a.oneIn(warheadsPerSplit) {
			warhead.splitHeight = LowestSplit + a.random.Float64()*(HighestSplit-LowestSplit)
		}
		a.warheads--
		scene.Spawn(a.sky, warhead)
	}
}

// entry returns a random point at the top of the sky, above where a crosshair can go.
func (a *attack) entry() mathutil.Vector {
	return At(Sky().X+a.random.Float64()*Sky().Width, entryHeight)
}

func (a *attack) oneIn(times int) bool { return a.random.IntN(times) == 0 }
