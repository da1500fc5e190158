package geoscape

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"missile-command/games/geoscape/internal/status"
	"missile-command/mathutil"
	"missile-command/scene"
)

// No campaign comes near these.
const (
	mostCounted = 1_000_000 // funds, or saucers in a tally
	mostObjects = 1000
)

// Resume returns the campaign that [Campaign.State] saved, which goes on exactly
// as it would have. It refuses a state that breaks the rules, and says how.
func Resume(state []byte, listener Listener) (*Campaign, error) {
	var saved savedCampaign
	if err := json.Unmarshal(state, &saved); err != nil {
		return nil, err
	}
	if err := saved.check(); err != nil {
		return nil, err
	}
	c := NewCampaign(saved.Seed, listener)
	c.mode, c.stage, c.pace = watching, Finished, saved.Pace
	if saved.Conflict != nil {
		saved.Conflict.difficulty = saved.Difficulty
		c.war.rules, c.war.conflict = saved.rules(), saved.Conflict
	}
	if err := c.war.restore(saved); err != nil {
		return nil, err
	}
	if err := c.restoreAttack(saved.Attack); err != nil {
		return nil, err
	}
	return c, nil
}

// check looks at all that needs no world.
func (s savedCampaign) check() error {
	err := cmp.Or(
		s.checkConflict(),
		within("ticks", s.Ticks, 0, s.rules().days*dayTicks-1),
		within("arrivalTicks", s.ArrivalTicks, 0, 2*s.rules().arrivalGap(1)),
		within("funds", s.Funds, 0, mostCounted),
		within("pace", s.Pace, stopped, fast),
		within("shotDown", s.Tally.ShotDown, 0, mostCounted),
		within("bombed", s.Tally.Bombed, 0, mostCounted),
		within("salvaged", s.Tally.Salvaged, 0, mostCounted),
		within("captured", s.Captured, 0, mostCounted),
		within("the number of events", len(s.News), 0, mostNews),
		within("the number of objects", len(s.Objects), 1, mostObjects),
	)
	for _, news := range s.News {
		if news.Kind != Captured && (news.Kind < status.CraftLost || news.Kind > status.BaseAttacked) {
			err = cmp.Or(err, within("an event's kind", news.Kind, Raided, Founded))
		}
		err = cmp.Or(err, within("an event's day", news.Day, 1, s.rules().days), onMap(news.Place))
	}
	for _, nation := range s.Nations {
		err = cmp.Or(err, within("support", nation.Support, 0, fullSupport), within("fallenTicks", nation.FallenTicks, 0, terraformTicks),
			demand(nation.Support == 0 || nation.FallenTicks == 0, "a country that stands is terraformed"))
	}
	return err
}

func (w *War) restore(saved savedCampaign) error {
	if saved.Fingerprint != w.world.Fingerprint() || len(saved.Nations) != len(w.nations) {
		return fmt.Errorf("it was not played on the world of seed %d", saved.Seed)
	}
	if err := w.source.UnmarshalBinary(saved.Random); err != nil {
		return errors.New(`the field "random" is not the state of a random source`)
	}
	w.ticks, w.arrivalTicks, w.funds, w.manual, w.tally = saved.Ticks, saved.ArrivalTicks, saved.Funds, saved.Manual, saved.Tally
	w.captured, w.news = saved.Captured, append(w.news, saved.News...)
	for index, nation := range saved.Nations {
		w.nations[index].support, w.nations[index].fallenTicks = nation.Support, nation.FallenTicks
	}
	return cmp.Or(w.restoreScene(saved.Objects), demand(!w.lost(), "its war is already lost"))
}

// restoreScene makes all objects first and joins them after, because a craft
// may be after a saucer that comes later in the list.
func (w *War) restoreScene(objects []savedObject) error {
	for index, saved := range objects {
		if err := w.restoreObject(saved); err != nil {
			return fmt.Errorf("object %d: %w", index+1, err)
		}
	}
	restored := objectList(slices.Collect(scene.All[savable](&w.scene)))
	for index, saved := range objects {
		if err := restored.join(restored[index], saved); err != nil {
			return fmt.Errorf("object %d: %w", index+1, err)
		}
	}
	return cmp.Or(
		within("the number of bases", scene.Count[*Base](&w.scene), 1, mostBases),
		within("the number of saucers", scene.Count[*Saucer](&w.scene), 0, mostSaucers),
	)
}

func (w *War) restoreObject(saved savedObject) error {
	const longestDirection = 1.001
	err := cmp.Or(
		onMap(saved.Position), onMap(saved.Waypoint), within("stateTicks", saved.StateTicks, 0, w.ticks),
		demand(saved.Direction.Length() < longestDirection, "its direction is no unit vector"),
	)
	if err != nil {
		return err
	}
	placed := body{position: saved.Position, previous: saved.Position, direction: saved.Direction}
	switch saved.Type {
	case baseType:
		return w.restoreBase(saved)
	case craftType:
		w.scene.Add(&Craft{body: placed, kind: saved.Kind, state: craftState(saved.State), stateTicks: saved.StateTicks, damage: saved.Damage, shots: saved.Shots})
		return cmp.Or(within("kind", saved.Kind, Interceptor, Lander), within("state", craftState(saved.State), ready, fighting), w.checkCombat(saved))
	case saucerType:
		w.scene.Add(&Saucer{
			body: placed, war: w, state: saucerState(saved.State), stateTicks: saved.StateTicks,
			waypoint: saved.Waypoint, detected: saved.Detected, class: saved.Class, damage: saved.Damage, heldUntil: saved.HeldUntil,
		})
		return cmp.Or(within("state", saucerState(saved.State), flying, crashed), w.checkCombat(saved))
	case rescuerType:
		w.scene.Add(&Rescuer{body: placed, war: w, state: rescuerState(saved.State), stateTicks: saved.StateTicks})
		return within("state", rescuerState(saved.State), inbound, leaving)
	default:
		return fmt.Errorf("%.30q is no type of object", saved.Type)
	}
}

func (w *War) restoreBase(saved savedObject) error {
	if obstacle := w.siteObstacle(saved.Position); obstacle != "" {
		return errors.New(obstacle)
	}
	if err := within("the number of bases", scene.Count[*Base](&w.scene)+1, 1, mostBases); err != nil {
		return err
	}
	base := w.addBase(saved.Position)
	base.radars, base.hangars = saved.Radars, saved.Hangars
	return cmp.Or(within("radars", base.radars, 1, mostRadars), within("hangars", base.hangars, firstHangars, mostHangars))
}

// join turns the saved numbers of an object back into pointers.
func (r objectList) join(object savable, saved savedObject) error {
	target := numbered[*Saucer](r, saved.Target)
	switch object := object.(type) {
	case *Craft:
		object.base, object.target = numbered[*Base](r, saved.Base), target
		if object.base == nil {
			return errors.New("the craft has no base")
		}
		return cmp.Or(
			demand(len(object.base.fleet()) <= object.base.hangars, "the craft has no hangar"),
			demand(object.state != salvaging || object.kind == Lander, "only a troop lander can salvage"),
			demand(object.targetFitsState(), "the craft's target does not fit its state"),
		)
	case *Rescuer:
		object.wreck = target
		busy := object.state != leaving
		return demand(busy == (target != nil) && (!busy || target.state == crashed), "the recovery ship's target does not fit its state")
	default:
		return nil
	}
}

func (c *Craft) targetFitsState() bool {
	switch c.state {
	case pursuing:
		return c.target != nil && (c.kind.attacks(c.target) || c.kind.captures(c.target))
	case salvaging:
		return c.target != nil && c.kind.attacks(c.target)
	case fighting:
		return c.target != nil && c.kind == Interceptor && c.kind.attacks(c.target)
	case capturing:
		return c.target != nil && c.kind.captures(c.target)
	default:
		return c.target == nil
	}
}

// numbered returns the object with a number, or nil if there is none or it is no T.
func numbered[T savable](objects objectList, number int) (object T) {
	if number >= 1 && number <= len(objects) {
		object, _ = objects[number-1].(T)
	}
	return object
}

func within[T ~int](name string, value, lowest, highest T) error {
	if value < lowest || value > highest {
		return fmt.Errorf("%s is %d, and must be from %d to %d", name, value, lowest, highest)
	}
	return nil
}

// onMap allows a little slack, as a flight along the edge may round past it.
func onMap(place mathutil.Vector) error {
	if !MapArea().Inset(-1).Contains(place) {
		return fmt.Errorf("(%g, %g) is off the map", place.X, place.Y)
	}
	return nil
}

func demand(holds bool, complaint string) error {
	if !holds {
		return errors.New(complaint)
	}
	return nil
}
