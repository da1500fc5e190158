package war

import (
	"cmp"
	"errors"
	"fmt"

	"missile-command/games/geoscape/war/combat"
	"missile-command/games/geoscape/war/research"
	"missile-command/mathutil"
)

// This file checks all that is in a save and needs no world.

// No war comes near these.
const (
	mostCounted = 1_000_000 // funds, or saucers in a tally
	mostUnits   = 1000
)

func (s savedWar) rules() (Rules, error) {
	switch {
	case s.Mode == nil:
		return ClassicRules(), demand(s.Attack == nil, "it has an attack, but no war")
	case s.Difficulty == nil:
		return Rules{}, errors.New("its war has no difficulty")
	default:
		return ModeRules(*s.Difficulty), nil
	}
}

func (s savedWar) check(rules Rules) error {
	err := cmp.Or(
		s.checkMode(),
		within("ticks", s.Ticks, 0, rules.Days*DayTicks-1),
		within("arrivalTicks", s.ArrivalTicks, 0, 2*rules.arrivalGap(1)),
		within("funds", s.Funds, 0, mostCounted),
		within("pace", s.Pace, Stopped, Fast),
		within("shotDown", s.Tally.ShotDown, 0, mostCounted),
		within("bombed", s.Tally.Bombed, 0, mostCounted),
		within("salvaged", s.Tally.Salvaged, 0, mostCounted),
		within("captured", s.Captured, 0, mostCounted),
		within("the number of events", len(s.News), 0, mostNews),
		within("the number of objects", len(s.Units), 1, mostUnits),
	)
	for _, news := range s.News {
		if news.Kind != Captured && (news.Kind < CraftLost || news.Kind > BaseAttacked) {
			err = cmp.Or(err, within("an event's kind", news.Kind, Raided, Founded))
		}
		err = cmp.Or(err, within("an event's day", news.Day, 1, rules.Days), onMap(news.Place))
	}
	for _, lesson := range s.Lessons {
		err = cmp.Or(err, within("a lesson", lesson, 1, MostLessons))
	}
	for _, nation := range s.Nations {
		err = cmp.Or(err,
			within("support", nation.Support, 0, FullSupport),
			within("fallenTicks", nation.FallenTicks, 0, terraformTicks),
			demand(nation.Support == 0 || nation.FallenTicks == 0, "a country that stands is terraformed"),
		)
	}
	return err
}

func (s savedWar) checkMode() error {
	mode := s.Mode
	if mode == nil {
		return nil
	}
	return cmp.Or(
		mode.Lab.Check(),
		within("supplies", mode.Lab.Supplies, 0, mostCounted),
		within("progress", mode.Lab.Progress, 0, research.Days*DayTicks-1),
		within("defences", mode.Defences, 0, mostCounted),
		within("attackTick", mode.AttackTick, 0, s.Ticks+quietDays*DayTicks),
		within("returnTick", mode.ReturnTick, 0, s.Ticks+RetreatDays*DayTicks),
		demand(!mode.Victory, "its war is already won"),
	)
}

// records returns those of all craft, lost ones too.
func (s savedWar) records() (records []Record) {
	for _, loss := range s.Losses {
		records = append(records, loss.Record)
	}
	for _, unit := range s.Units {
		if unit.Record != (Record{}) {
			records = append(records, unit.Record)
		}
	}
	return records
}

func (s savedWar) checkRecords(rules Rules) (err error) {
	isTaken := map[int]bool{}
	for _, record := range s.records() {
		err = cmp.Or(err,
			within("a craft's number", record.Number, 1, mostCounted),
			demand(!isTaken[record.Number], "two craft have the same number"),
			within("missions", record.Missions, 0, mostCounted),
			within("victories", record.Victories, 0, mostCounted),
		)
		isTaken[record.Number] = true
	}
	for _, loss := range s.Losses {
		err = cmp.Or(err, within("the day of a loss", loss.Day, 1, rules.Days), onMap(loss.Place))
	}
	return err
}

func (s savedWar) checkUnit(unit savedUnit) error {
	const longestDirection = 1.001
	err := cmp.Or(
		onMap(unit.Position),
		onMap(unit.Waypoint),
		within("stateTicks", unit.StateTicks, 0, s.Ticks),
		demand(unit.Direction.Length() < longestDirection, "its direction is no unit vector"),
	)
	switch unit.Type {
	case baseType:
		return err
	case craftType:
		return cmp.Or(err,
			within("kind", unit.Kind, Interceptor, Lander),
			within("state", CraftState(unit.State), Ready, Fighting),
			s.checkCombat(unit),
		)
	case saucerType:
		return cmp.Or(err, within("state", SaucerState(unit.State), Flying, Crashed), s.checkCombat(unit))
	case rescuerType:
		return cmp.Or(err, within("state", RescuerState(unit.State), Inbound, Leaving))
	default:
		return cmp.Or(err, fmt.Errorf("%.30q is no type of object", unit.Type))
	}
}

func (s savedWar) checkCombat(unit savedUnit) error {
	const mostDamage = 6
	if s.Mode == nil {
		isPlain := unit.Class == combat.Raider && unit.Damage == 0 && unit.Shots == 0 && unit.HeldUntil == 0
		isFighting := unit.Type == craftType && CraftState(unit.State) == Fighting
		return demand(isPlain && !isFighting, "only the war mode has combat")
	}
	hull := unit.Class.Saucer().Hull
	return cmp.Or(
		within("class", unit.Class, combat.Raider, combat.Destroyer),
		within("damage", unit.Damage, 0, mostDamage),
		demand(unit.Type != saucerType || unit.Damage <= hull, "a saucer has more damage than hull"),
		within("shots", unit.Shots, 0, combat.Ammunition),
		within("heldUntil", unit.HeldUntil, 0, s.Ticks+1),
	)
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
