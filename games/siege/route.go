package siege

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// Reward is what the dawn after a night of the campaign brings.
type Reward int

// The rewards.
const (
	NoReward Reward = iota
	Rerolls
	Bounty
	Repairs
	ExtraUpgrade
)

const (
	rewardRerolls = 2
	bountyScale   = 5
)

func (r Reward) String() string {
	return [...]string{"", "Two rerolls", "Five times the dawn's points", "Every fire out, and a district rebuilt", "An extra upgrade"}[r]
}

// The campaign's pressure in each night. Its nights are shorter than the classic ones, and its upgrades stronger.
var campaignPressure = [LastNight]float64{1, 1.4, 1.7, 0.75, 2.5, 2.9, 3.3, 1.9, 4.4, 5.3, 6.2, 4.2}

// nightNames call a night of the campaign after the enemy that it is built around.
var nightNames = map[*Kind]string{
	splitters: "Shatterfall", swarms: "The Humming", comets: "Long Tails", ironclads: "Iron Rain", carriers: "The Fleet", phantoms: "Ghost Light",
}

// plan returns the nights that a run has chosen, from the first. Each follows from the seed and from those before it.
func (r *Run) plan() []Night {
	first := NightOf(1)
	first.pressure = campaignPressure[0]
	plan := []Night{first}
	for _, side := range r.Campaign.Route {
		plan = append(plan, nightsAfter(plan, r.Seed)[side])
	}
	return plan
}

// nightAt returns a night, counted from 1. In a campaign it must have been chosen.
func (r *Run) nightAt(number int) Night {
	if r.Campaign == nil {
		return NightOf(number)
	}
	return r.plan()[number-1]
}

// nightsAfter returns the two nights to choose from: a mild one with a small reward, and a harsh one with a large.
func nightsAfter(past []Night, seed uint64) (pair [2]Night) {
	number := len(past) + 1
	random := rand.New(rand.NewPCG(seed, ^uint64(number)))
	harsh := []Weather{Fog, Shower, Elite}
	if number%NightsPerAct == 0 {
		pair, harsh = bossNights(past), harsh[1:] // fog would hide the boss
	} else {
		pair = raidNights(past, random)
	}
	mild := random.IntN(2)
	pair[mild].Weather, pair[mild].Reward = pick(random, []Weather{Clear, Clear, Wind}), pick(random, []Reward{Rerolls, Bounty, Repairs})
	pair[1-mild].Weather, pair[1-mild].Reward = pick(random, harsh), ExtraUpgrade
	if number == LastNight || upgradesFrom(past)+1 >= Slots*topLevel { // after which an extra upgrade is of no use
		pair[mild].Reward, pair[1-mild].Reward = Repairs, Bounty
	}
	for side := range pair {
		pair[side].Number, pair[side].pressure = number, campaignPressure[min(number, LastNight)-1]
		if number > LastNight {
			pair[side].pressure = NightOf(number).pressure
		}
	}
	return pair
}

// bossNights offers both of the first two bosses in act 1, and the one that is left in act 2.
func bossNights(past []Night) [2]Night {
	night := func(name string, boss *BossKind, mix ...*Kind) Night { return Night{Name: name, Boss: boss, Mix: mix} }
	switch act := len(past) % LastNight / NightsPerAct; {
	case act == 0:
		return [2]Night{night("The Hive", earlyHive, rocks), night("The Serpent", earlySerpent, rocks)}
	case act == 1 && past[len(past)-NightsPerAct].Boss == earlyHive:
		late := night("The Serpent", lateSerpent, rocks, rocks, swarms)
		return [2]Night{late, late}
	case act == 1:
		late := night("The Hive", lateHive, rocks, rocks, splitters)
		return [2]Night{late, late}
	default:
		last := night("The Eclipse", campaignEclipse, rocks, rocks, splitters, swarms)
		return [2]Night{last, last}
	}
}

// raidNights builds two nights around different enemies, new ones first. A night has at most one that is new.
func raidNights(past []Night, random *rand.Rand) (pair [2]Night) {
	const firstPhantoms = 2*NightsPerAct + 1 // in both nights, because the last boss sends them
	number, act := len(past)+1, min(len(past)/NightsPerAct, 2)
	var known, fresh []*Kind
	for _, kind := range []*Kind{splitters, swarms, comets, ironclads, carriers, phantoms}[:[...]int{3, 5, 6}[act]] {
		if slices.ContainsFunc(past, func(night Night) bool { return night.Newcomer == kind }) {
			known = append(known, kind)
		} else {
			fresh = append(fresh, kind)
		}
	}
	for _, kinds := range [][]*Kind{known, fresh} {
		random.Shuffle(len(kinds), func(a, b int) { kinds[a], kinds[b] = kinds[b], kinds[a] })
	}
	themes := slices.Concat(fresh, known)
	if number == firstPhantoms {
		themes = known
	}
	for side, theme := range themes[:2] {
		night := Night{Name: nightNames[theme], Mix: append([]*Kind{theme, theme, rocks, rocks, rocks}, known[:min(len(known), 2+act)]...)}
		if number == firstPhantoms {
			night.Newcomer, night.Mix = phantoms, append(night.Mix, phantoms)
		} else if slices.Contains(fresh, theme) {
			night.Newcomer = theme
		}
		pair[side] = night
	}
	return pair
}

// Bosses names those that have been beaten, in order: "hive".
func (r *Run) Bosses() (names []string) {
	for number := NightsPerAct; number <= r.Nights; number += NightsPerAct {
		names = append(names, strings.ToLower(strings.TrimPrefix(r.nightAt(number).Name, "The ")))
	}
	return names
}

// BossHasSent reports whether a boss that has been beaten attacks with a kind, which is then not new.
func (r *Run) BossHasSent(kind *Kind) bool {
	sendsKind := func(attack attack) bool { return attack.kind == kind }
	for number := NightsPerAct; number <= r.Nights; number += NightsPerAct {
		night := r.nightAt(number)
		if slices.Contains(night.Mix, kind) || slices.ContainsFunc(slices.Concat(night.Boss.attacks[:]...), sendsKind) {
			return true
		}
	}
	return false
}
