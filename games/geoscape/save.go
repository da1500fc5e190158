package geoscape

import (
	"encoding/json"
	"slices"

	"missile-command/games/geoscape/internal/combat"
	"missile-command/games/geoscape/internal/defence"
	"missile-command/mathutil"
	"missile-command/scene"
)

// SaveVersion numbers the form of a saved campaign.
const SaveVersion = 1

// savedCampaign is a campaign as JSON. The world is made again from its seed.
type savedCampaign struct {
	Seed         uint64        `json:"seed"`
	Fingerprint  uint32        `json:"fingerprint"`
	Random       []byte        `json:"random"`
	Ticks        int           `json:"ticks"`
	ArrivalTicks int           `json:"arrivalTicks"`
	Funds        int           `json:"funds"`
	Manual       bool          `json:"manual"`
	Pace         pace          `json:"pace"`
	Tally        Tally         `json:"tally"`
	Captured     int           `json:"captured,omitzero"`
	Nations      []savedNation `json:"nations"`
	News         []newsItem    `json:"news"`
	Objects      []savedObject `json:"objects"` // in the scene's order, which decides who acts first

	// These are only in the war mode.
	Difficulty string       `json:"difficulty,omitzero"`
	Conflict   *conflict    `json:"war,omitzero"`
	Attack     *savedAttack `json:"attack,omitzero"`
}

// savedAttack is a battle as its shots. The rest of it follows from the war, which stands still meanwhile.
type savedAttack struct {
	IsFinal bool           `json:"final"`
	Phase   attackPhase    `json:"phase"`
	Ticks   int            `json:"ticks"` // of the battle
	Shots   []defence.Shot `json:"shots"`
}

type savedNation struct {
	Support     int `json:"support"`
	FallenTicks int `json:"fallenTicks"`
}

// savedObject is any object of the scene. Pointers become positions in the
// list of objects, counted from 1 so that 0 is nil.
type savedObject struct {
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
}

// The types of saved object.
const (
	baseType    = "base"
	craftType   = "craft"
	saucerType  = "saucer"
	rescuerType = "rescuer"
)

// savable is what every object of this game's scene is.
type savable interface {
	saved(objects objectList) savedObject
}

// objectList is the scene's objects, in order.
type objectList []savable

// numberOf returns the object's place in the list, from 1, or 0 for a nil pointer.
func (r objectList) numberOf(object savable) int { return slices.Index(r, object) + 1 }

// State returns the campaign as JSON, for [Resume]. There is none to return
// while [Campaign.Revision] is 0.
func (c *Campaign) State() ([]byte, error) {
	w := c.war
	random, err := w.source.MarshalBinary()
	if err != nil {
		return nil, err
	}
	saved := savedCampaign{
		Seed: w.world.Seed, Fingerprint: w.world.Fingerprint(), Random: random, Ticks: w.ticks, ArrivalTicks: w.arrivalTicks,
		Funds: w.funds, Manual: w.manual, Pace: c.pace, Tally: w.tally, Captured: w.captured, News: w.news,
	}
	if w.conflict != nil {
		saved.Difficulty, saved.Conflict = w.conflict.difficulty, w.conflict
	}
	if a := c.attack; a != nil {
		saved.Attack = &savedAttack{IsFinal: a.battle.MothershipHull > 0, Phase: a.phase, Ticks: a.battle.Ticks, Shots: a.battle.Shots}
	}
	for _, nation := range w.nations {
		saved.Nations = append(saved.Nations, savedNation{nation.support, nation.fallenTicks})
	}
	objects := objectList(slices.Collect(scene.All[savable](&w.scene)))
	for _, object := range objects {
		saved.Objects = append(saved.Objects, object.saved(objects))
	}
	return json.Marshal(saved)
}

func (b *Base) saved(objectList) savedObject {
	return savedObject{Type: baseType, Position: b.position, Radars: b.radars, Hangars: b.hangars}
}

func (c *Craft) saved(objects objectList) savedObject {
	return savedObject{
		Type: craftType, Position: c.position, Direction: c.direction, State: int(c.state), StateTicks: c.stateTicks,
		Kind: c.kind, Base: objects.numberOf(c.base), Target: objects.numberOf(c.target), Damage: c.damage, Shots: c.shots,
	}
}

func (s *Saucer) saved(objectList) savedObject {
	return savedObject{
		Type: saucerType, Position: s.position, Direction: s.direction, State: int(s.state), StateTicks: s.stateTicks,
		Waypoint: s.waypoint, Detected: s.detected, Class: s.class, Damage: s.damage, HeldUntil: s.heldUntil,
	}
}

func (r *Rescuer) saved(objects objectList) savedObject {
	return savedObject{
		Type: rescuerType, Position: r.position, Direction: r.direction, State: int(r.state), StateTicks: r.stateTicks,
		Target: objects.numberOf(r.wreck),
	}
}
