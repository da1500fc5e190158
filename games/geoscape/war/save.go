package war

import (
	"encoding/json"
	"slices"

	"missile-command/games/geoscape/war/combat"
	"missile-command/games/geoscape/war/defence"
	"missile-command/games/geoscape/war/research"
	"missile-command/mathutil"
	"missile-command/play"
)

// The numbers of the forms of a saved war: under the classic rules, and in the war mode.
const (
	ClassicSaveVersion = 1
	ModeSaveVersion    = 2
)

// savedWar is a war as JSON. The world is made again from its seed.
type savedWar struct {
	Seed         uint64        `json:"seed"`
	Fingerprint  uint32        `json:"fingerprint"`
	Random       []byte        `json:"random"`
	Ticks        int           `json:"ticks"`
	ArrivalTicks int           `json:"arrivalTicks"`
	Funds        int           `json:"funds"`
	Manual       bool          `json:"manual"`
	Pace         Pace          `json:"pace"`
	Tally        Tally         `json:"tally"`
	Captured     int           `json:"captured,omitzero"`
	Nations      []savedNation `json:"nations"`
	News         []NewsItem    `json:"news"`
	Units        []savedUnit   `json:"objects"` // in order, which decides who acts first

	// These are only in the war mode.
	Difficulty *play.Difficulty `json:"difficulty,omitzero"`
	Mode       *savedMode       `json:"war,omitzero"`
	Attack     *savedAttack     `json:"attack,omitzero"`
	Losses     []Loss           `json:"losses,omitempty"`
	Lessons    []int            `json:"lessons,omitempty"`
}

// savedMode is the laboratory, and the state of [Attacks].
type savedMode struct {
	Lab        research.Lab `json:"lab"`
	Defences   int          `json:"defences"`
	Found      int          `json:"found"` // a place among the bases, from 1, or 0
	AttackTick int          `json:"attackTick"`
	ReturnTick int          `json:"returnTick"`
	Victory    bool         `json:"victory"`
}

// savedAttack is a battle as its shots. The rest of it follows from the war, which stands still meanwhile.
type savedAttack struct {
	IsFinal bool           `json:"final"`
	Phase   AttackPhase    `json:"phase"`
	Ticks   int            `json:"ticks"` // of the battle
	Shots   []defence.Shot `json:"shots"`
}

type savedNation struct {
	Support     int `json:"support"`
	FallenTicks int `json:"fallenTicks"`
}

// savedUnit is any unit. Pointers become places in the list of units, counted from 1 so that 0 is nil.
type savedUnit struct {
	Type       string          `json:"type"`
	Position   mathutil.Vector `json:"position"`
	Direction  mathutil.Vector `json:"direction,omitzero"`
	State      int             `json:"state,omitzero"`
	StateTicks int             `json:"stateTicks,omitzero"`
	Target     int             `json:"target,omitzero"`
	Radars     int             `json:"radars,omitzero"`
	Hangars    int             `json:"hangars,omitzero"`
	Kind       Item            `json:"kind,omitzero"`
	Base       int             `json:"base,omitzero"`
	Waypoint   mathutil.Vector `json:"waypoint,omitzero"`
	Detected   bool            `json:"detected,omitzero"`
	Class      combat.Class    `json:"class,omitzero"`
	Damage     int             `json:"damage,omitzero"`
	Shots      int             `json:"shots,omitzero"`
	HeldUntil  int             `json:"heldUntil,omitzero"`
	Record     Record          `json:"record,omitzero"` // a craft that has none gets a new one
}

// The types of saved unit.
const (
	baseType    = "base"
	craftType   = "craft"
	saucerType  = "saucer"
	rescuerType = "rescuer"
)

// State returns the war as JSON, for [Resume]. It must have a base.
func (w *War) State() ([]byte, error) {
	random, err := w.dice.source.MarshalBinary()
	if err != nil {
		return nil, err
	}
	planet := w.Nations.World
	saved := savedWar{
		Seed: planet.Seed, Fingerprint: planet.Fingerprint(), Random: random,
		Ticks: w.Clock.Ticks, ArrivalTicks: w.Aliens.ArrivalTicks,
		Funds: w.Treasury.Funds, Manual: w.Dispatcher.Manual, Pace: w.Pace,
		Tally: w.Sorties.Tally, Captured: w.Sorties.Captured,
		Nations: w.Nations.saved(), News: w.News.Items, Units: w.Units.saved(),
		Losses: w.Roster.Losses, Lessons: w.Lessons,
	}
	if w.Rules.IsWarMode {
		saved.Difficulty, saved.Mode = &w.Rules.Difficulty, w.Attacks.saved(*w.Lab)
	}
	if attack := w.Attacks.Current; attack != nil {
		saved.Attack = attack.saved()
	}
	return json.Marshal(saved)
}

func (n *Nations) saved() (list []savedNation) {
	for _, nation := range n.List {
		list = append(list, savedNation{nation.Support, nation.fallenTicks})
	}
	return list
}

func (a *Attacks) saved(lab research.Lab) *savedMode {
	return &savedMode{
		Lab: lab, Defences: a.Defences, Found: a.foundNumber(),
		AttackTick: a.AttackTick, ReturnTick: a.returnTick, Victory: a.Victory,
	}
}

func (a *Attack) saved() *savedAttack {
	battle := a.Battle
	return &savedAttack{IsFinal: battle.MothershipHull > 0, Phase: a.Phase, Ticks: battle.Ticks, Shots: battle.Shots}
}

func (u *Units) saved() (list []savedUnit) {
	living := slices.Collect(u.All())
	for _, unit := range living {
		list = append(list, unit.saved(living))
	}
	return list
}

// numberOf returns a unit's place in the list, from 1, or 0 for a nil pointer.
func numberOf(units []Unit, unit Unit) int { return slices.Index(units, unit) + 1 }

func (b *Base) saved([]Unit) savedUnit {
	return savedUnit{Type: baseType, Position: b.Site, Radars: b.Radars, Hangars: b.Hangars}
}

func (c *Craft) saved(units []Unit) savedUnit {
	return savedUnit{
		Type: craftType, Position: c.position, Direction: c.direction, State: int(c.State), StateTicks: c.StateTicks,
		Kind: c.Kind, Base: numberOf(units, c.base), Target: numberOf(units, c.Target),
		Damage: c.Damage, Shots: c.shots, Record: c.Record,
	}
}

func (s *Saucer) saved([]Unit) savedUnit {
	return savedUnit{
		Type: saucerType, Position: s.position, Direction: s.direction, State: int(s.State), StateTicks: s.StateTicks,
		Waypoint: s.Waypoint, Detected: s.Detected, Class: s.Class, Damage: s.damage, HeldUntil: s.heldUntil,
	}
}

func (r *Rescuer) saved(units []Unit) savedUnit {
	return savedUnit{
		Type: rescuerType, Position: r.position, Direction: r.direction, State: int(r.State), StateTicks: r.StateTicks,
		Target: numberOf(units, r.wreck),
	}
}
