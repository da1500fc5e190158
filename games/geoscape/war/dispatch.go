package war

import (
	"fmt"
	"strings"

	"missile-command/games/geoscape/war/combat"
	"missile-command/mathutil"
	"missile-command/scene"
)

const acceptedRisk = 0.1 // of losing an interceptor that nobody has ordered out

// Dispatcher chooses which craft goes after which saucer.
type Dispatcher struct {
	Manual bool // craft wait for the player's orders

	rules Rules
	units *Units
	news  *News
	bases *Bases
}

// launchAutomatically sends one craft after each detected saucer. Raids come
// first, so that no bomber is spent on a wreck while a nation is in danger, and
// a wreck is salvaged rather than bombed if a lander is ready.
func (d *Dispatcher) launchAutomatically() {
	if d.Manual {
		return
	}
	d.launchAgainst(Landed, Bomber)
	d.launchAgainst(Flying, Interceptor)
	d.launchAgainst(Crashed, Lander)
	d.launchAgainst(Crashed, Bomber)
}

func (d *Dispatcher) launchAgainst(state SaucerState, kind Item) {
	for saucer := range d.units.Saucers() {
		if saucer.State != state || !saucer.Detected || d.units.IsPursued(saucer) {
			continue
		}
		if craft := d.CraftFor(saucer, kind); craft != nil && !d.needsOrder(craft, saucer) {
			d.launch(craft, saucer)
		}
	}
}

// needsOrder leaves to the player, in the war mode, a risky fight and the bombing of a
// wreck. Once a recovery ship is on its way, a bomber goes for the wreck after all.
func (d *Dispatcher) needsOrder(craft *Craft, saucer *Saucer) bool {
	switch {
	case !d.rules.IsWarMode:
		return false
	case craft.Kind == Interceptor:
		return craft.fightWith(saucer).Odds()[combat.Lost] > acceptedRisk
	default:
		return craft.Kind == Bomber && saucer.State == Crashed && saucer.StateTicks < signalTicks
	}
}

// CraftFor returns the nearest craft of a kind that could set out after saucer now, or nil.
func (d *Dispatcher) CraftFor(saucer *Saucer, kind Item) *Craft {
	return Nearest(d.units, saucer.position, func(craft *Craft) bool {
		return craft.Kind == kind && craft.State == Ready && craft.hasContact(saucer)
	})
}

func (d *Dispatcher) send(kind Item, saucer *Saucer) { d.launch(d.CraftFor(saucer, kind), saucer) }

func (d *Dispatcher) launch(craft *Craft, saucer *Saucer) {
	craft.Target = saucer
	craft.Record.Missions++
	craft.become(Pursuing)
	d.news.report(Happening{Kind: Launched, Position: craft.position})
}

// SortieObstacle says why no craft of a kind can be sent after saucer, or is empty if one can.
func (d *Dispatcher) SortieObstacle(saucer *Saucer, kind Item) string {
	switch {
	case !d.bases.cover(saucer.position):
		return "Out of radar range"
	case d.CraftFor(saucer, kind) == nil:
		return d.shortage(saucer, kind)
	default:
		return ""
	}
}

// shortage says why no craft of a kind is ready for a saucer in radar range.
func (d *Dispatcher) shortage(saucer *Saucer, kind Item) string {
	name := strings.ToLower(kind.String())
	if d.bases.Reaching(saucer.position, kind) != nil {
		return fmt.Sprintf("No %s in range is ready", name)
	}
	const advice = "No %s is based in range. One costs $%d, and needs an empty hangar"
	return fmt.Sprintf(advice, name, kind.Price())
}

// CaptureObstacle says why no troop lander can be sent to capture a landed saucer, or is empty if one can.
func (d *Dispatcher) CaptureObstacle(saucer *Saucer) string {
	for craft := range d.units.Craft() {
		if craft.Target == saucer && craft.Kind == Lander {
			return "A troop lander has this order already"
		}
	}
	lander := d.CraftFor(saucer, Lander)
	if lander == nil {
		return d.SortieObstacle(saucer, Lander)
	}
	flight := max(mathutil.Distance(lander.position, saucer.position)-Lander.reach(), 0)
	flightTicks := 1 + int(flight/(lander.speed()*scene.Step))
	if saucer.StateTicks+flightTicks+lander.ground.workTicks(saucer.position, captureTicks) >= RaidTicks {
		return "Too late: the raid would end before the capture"
	}
	return ""
}
