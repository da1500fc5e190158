package geoscape

import (
	"cmp"
	"fmt"
	"slices"

	"missile-command/games/geoscape/internal/combat"
	"missile-command/games/geoscape/internal/defence"
	"missile-command/games/geoscape/internal/research"
)

// This file checks and restores what a save has only in the war mode.

func (s savedCampaign) rules() rules {
	if s.Conflict == nil {
		return classicRules()
	}
	return warRules(s.Difficulty)
}

func (s savedCampaign) checkConflict() error {
	war := s.Conflict
	if war == nil {
		return demand(s.Attack == nil, "it has an attack, but no war")
	}
	return cmp.Or(
		demand(s.rules() != rules{}, fmt.Sprintf("difficulty is %.30q, not easy, normal or hard", s.Difficulty)),
		war.Lab.Check(),
		within("supplies", war.Lab.Supplies, 0, mostCounted),
		within("progress", war.Lab.Progress, 0, research.Days*dayTicks-1),
		within("defences", war.Defences, 0, mostCounted),
		within("attackTick", war.AttackTick, 0, s.Ticks+quietDays*dayTicks),
		within("returnTick", war.ReturnTick, 0, s.Ticks+retreatDays*dayTicks),
		demand(!war.Victory, "its war is already won"),
	)
}

func (w *War) checkCombat(saved savedObject) error {
	const mostDamage = 6
	if w.conflict == nil {
		isPlain := saved.Class == combat.Raider && saved.Damage == 0 && saved.Shots == 0 && saved.HeldUntil == 0
		return demand(isPlain && (saved.Type != craftType || craftState(saved.State) != fighting), "only the war mode has combat")
	}
	if err := within("class", saved.Class, combat.Raider, combat.Destroyer); err != nil {
		return err
	}
	return cmp.Or(
		within("damage", saved.Damage, 0, mostDamage),
		demand(saved.Type != saucerType || saved.Damage <= saved.Class.Saucer().Hull, "a saucer has more damage than hull"),
		within("shots", saved.Shots, 0, combat.Ammunition), within("heldUntil", saved.HeldUntil, 0, w.ticks+1),
	)
}

func (c *Campaign) restoreAttack(saved *savedAttack) error {
	w := c.war
	if w.conflict == nil {
		return nil
	}
	if err := within("found", w.conflict.Found, 0, len(w.bases())); err != nil || saved == nil {
		return err
	}
	base := w.baseUnderAttack()
	if saved.IsFinal {
		base = w.strongestBase()
	}
	err := cmp.Or(
		demand(base != nil && (!saved.IsFinal || w.finalObstacle() == ""), "no attack is due"),
		within("the attack's phase", saved.Phase, asking, reporting), within("the attack's ticks", saved.Ticks, 0, defence.LongestTicks),
	)
	if err != nil {
		return err
	}
	c.mode, c.attack = attacked, &attack{base: base, battle: defence.Resume(w.battleAt(base, saved.IsFinal), saved.Shots, saved.Ticks), phase: saved.Phase}
	if saved.Phase == defending {
		c.attack.fight(true)
	}
	return cmp.Or(
		demand(saved.Phase != reporting || c.attack.battle.Over(), "its battle has a result, but is not over"),
		demand(slices.Equal(c.attack.battle.Shots, saved.Shots), "its battle has shots that cannot have been fired"),
	)
}
