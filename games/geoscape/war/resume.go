package war

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"missile-command/games/geoscape/war/defence"
	"missile-command/games/geoscape/world"
)

// Resume returns the war that [War.State] saved, which goes on exactly as it
// would have. It refuses a state that breaks the rules, and says how.
func Resume(state []byte) (*War, error) {
	var saved savedWar
	if err := json.Unmarshal(state, &saved); err != nil {
		return nil, err
	}
	rules, err := saved.rules()
	if err != nil {
		return nil, err
	}
	if err := saved.check(rules); err != nil {
		return nil, err
	}
	w := New(world.Generate(saved.Seed), rules)
	if err := w.restore(saved); err != nil {
		return nil, err
	}
	return w, nil
}

func (w *War) restore(saved savedWar) error {
	if saved.Fingerprint != w.Nations.World.Fingerprint() || len(saved.Nations) != len(w.Nations.List) {
		return fmt.Errorf("it was not played on the world of seed %d", saved.Seed)
	}
	if err := w.dice.source.UnmarshalBinary(saved.Random); err != nil {
		return errors.New(`the field "random" is not the state of a random source`)
	}
	w.Clock.Ticks, w.Aliens.ArrivalTicks = saved.Ticks, saved.ArrivalTicks
	w.Treasury.Funds, w.Dispatcher.Manual, w.Pace = saved.Funds, saved.Manual, saved.Pace
	w.Sorties.Tally, w.Sorties.Captured = saved.Tally, saved.Captured
	w.News.Items = append(w.News.Items, saved.News...)
	w.Lessons = saved.Lessons
	w.Roster.restore(saved)
	for index, nation := range saved.Nations {
		w.Nations.List[index].Support, w.Nations.List[index].fallenTicks = nation.Support, nation.FallenTicks
	}
	err := cmp.Or(
		restoreUnits(saved, w.Units, w.Bases),
		saved.checkRecords(w.Rules),
		demand(!w.lost(), "its war is already lost"),
	)
	if err != nil || saved.Mode == nil {
		return err
	}
	*w.Lab = saved.Mode.Lab
	return w.Attacks.restore(saved.Mode, saved.Attack)
}

func (r *Roster) restore(saved savedWar) {
	r.Losses = saved.Losses
	for _, record := range saved.records() {
		r.lastNumber = max(r.lastNumber, record.Number)
	}
}

// restoreUnits makes all units first and joins them after, because a craft
// may be after a saucer that comes later in the list.
func restoreUnits(saved savedWar, units *Units, bases *Bases) error {
	for index, unit := range saved.Units {
		err := saved.checkUnit(unit)
		if err == nil {
			err = unit.restore(units, bases)
		}
		if err != nil {
			return fmt.Errorf("object %d: %w", index+1, err)
		}
	}
	for index, unit := range saved.Units {
		if err := unit.join(units.List[index], units.List); err != nil {
			return fmt.Errorf("object %d: %w", index+1, err)
		}
	}
	return cmp.Or(
		within("the number of bases", len(bases.List), 1, mostBases),
		within("the number of saucers", units.saucerCount(), 0, mostSaucers),
	)
}

func (s savedUnit) restore(units *Units, bases *Bases) error {
	body := BodyAt(s.Position).Facing(s.Direction)
	switch s.Type {
	case baseType:
		return bases.restore(s)
	case craftType:
		if s.Record == (Record{}) {
			s.Record = bases.roster.enrol()
		}
		craft := bases.addCraft(s.Kind, body, s.Record)
		craft.State, craft.StateTicks, craft.Damage, craft.shots = CraftState(s.State), s.StateTicks, s.Damage, s.Shots
	case saucerType:
		units.add(&Saucer{
			Body: body, State: SaucerState(s.State), StateTicks: s.StateTicks, Waypoint: s.Waypoint,
			Detected: s.Detected, Class: s.Class, damage: s.Damage, heldUntil: s.HeldUntil,
		})
	case rescuerType:
		units.add(&Rescuer{Body: body, State: RescuerState(s.State), StateTicks: s.StateTicks, bases: bases})
	}
	return nil
}

func (b *Bases) restore(saved savedUnit) error {
	if obstacle := b.SiteObstacle(saved.Position); obstacle != "" {
		return errors.New(obstacle)
	}
	if err := within("the number of bases", len(b.List)+1, 1, mostBases); err != nil {
		return err
	}
	base := b.add(saved.Position)
	base.Radars, base.Hangars = saved.Radars, saved.Hangars
	return cmp.Or(
		within("radars", base.Radars, 1, MostRadars),
		within("hangars", base.Hangars, FirstHangars, MostHangars),
	)
}

// join turns the saved numbers of a unit back into pointers.
func (s savedUnit) join(unit Unit, units []Unit) error {
	target := numbered[*Saucer](units, s.Target)
	switch unit := unit.(type) {
	case *Craft:
		base := numbered[*Base](units, s.Base)
		if base == nil {
			return errors.New("the craft has no base")
		}
		unit.joinFleet(base)
		unit.Target = target
		return cmp.Or(
			demand(len(base.Fleet) <= base.Hangars, "the craft has no hangar"),
			demand(unit.State != Salvaging || unit.Kind == Lander, "only a troop lander can salvage"),
			demand(unit.targetFitsState(), "the craft's target does not fit its state"),
		)
	case *Rescuer:
		unit.wreck = target
		return demand(unit.targetFitsState(), "the recovery ship's target does not fit its state")
	default:
		return nil
	}
}

// numbered returns the unit with a number, or nil if there is none or it is no T.
func numbered[T Unit](units []Unit, number int) (unit T) {
	if number >= 1 && number <= len(units) {
		unit, _ = units[number-1].(T)
	}
	return unit
}

func (c *Craft) targetFitsState() bool {
	switch c.State {
	case Pursuing:
		return c.Target != nil && (c.Kind.Attacks(c.Target) || c.Kind.Captures(c.Target))
	case Salvaging:
		return c.Target != nil && c.Kind.Attacks(c.Target)
	case Fighting:
		return c.Target != nil && c.Kind == Interceptor && c.Kind.Attacks(c.Target)
	case Capturing:
		return c.Target != nil && c.Kind.Captures(c.Target)
	default:
		return c.Target == nil
	}
}

func (r *Rescuer) targetFitsState() bool {
	if r.State == Leaving {
		return r.wreck == nil
	}
	return r.wreck != nil && r.wreck.State == Crashed
}

// restore needs the bases and the laboratory as they were saved. The attack may be nil.
func (a *Attacks) restore(saved *savedMode, attack *savedAttack) error {
	if err := within("found", saved.Found, 0, len(a.bases.List)); err != nil {
		return err
	}
	if saved.Found > 0 {
		a.Found = a.bases.List[saved.Found-1]
	}
	a.Defences, a.AttackTick, a.returnTick = saved.Defences, saved.AttackTick, saved.ReturnTick
	if attack == nil {
		return nil
	}
	return a.restoreCurrent(attack)
}

func (a *Attacks) restoreCurrent(saved *savedAttack) error {
	var base *Base
	var setup defence.Setup
	switch {
	case saved.IsFinal && a.FinalObstacle() == "":
		base, setup = a.bases.strongest(), a.FinalBattle()
	case !saved.IsFinal && a.isDue():
		base, setup = a.Found, a.battleAt(a.Found)
	default:
		return errors.New("no attack is due")
	}
	if err := cmp.Or(
		within("the attack's phase", saved.Phase, Asking, Reporting),
		within("the attack's ticks", saved.Ticks, 0, defence.LongestTicks),
	); err != nil {
		return err
	}
	battle := defence.Resume(setup, saved.Shots, saved.Ticks)
	a.begin(base, battle)
	a.Current.enter(saved.Phase)
	if saved.Phase == Defending {
		a.Current.fight(true)
	}
	return cmp.Or(
		demand(saved.Phase != Reporting || battle.Over(), "its battle has a result, but is not over"),
		demand(slices.Equal(battle.Shots, saved.Shots), "its battle has shots that cannot have been fired"),
	)
}
