package siege

import "slices"

// mode is what sets the campaign's rules apart from the classic ones, besides its route.
type mode struct {
	raidSeconds   float64
	slots, levels int // how many different upgrades a player can have, and how often each
}

func (r *Run) mode() mode {
	if r.Campaign == nil {
		return mode{raidSeconds: 54, slots: len(Cards), levels: 1}
	}
	return mode{raidSeconds: 33, slots: Slots, levels: topLevel}
}

// The limits of a campaign's upgrades.
const (
	Slots    = 6
	topLevel = 3
)

const firstRerolls = 3

// Campaign is what a run has only in that mode.
type Campaign struct {
	Battery   string   `json:"battery"` // "" until it is chosen
	Challenge int      `json:"challenge"`
	Route     []int    `json:"route"`   // which of the two nights was chosen, from night 2 on
	Rerolls   int      `json:"rerolls"` // that are left
	Deals     int      `json:"deals"`   // how often cards have been taken or dealt again
	Hits      int      `json:"hits"`    // on the city, in all
	WasHit    bool     `json:"wasHit"`  // tonight
	Medals    []string `json:"medals"`

	// Version 3 of the save has added these.
	HeadStart Upgrade `json:"headStart,omitzero"`
	Bests     Bests   `json:"bests,omitzero"`
}

// BatteryKind is one way to arm the three towers.
type BatteryKind struct {
	ID string // in saves
	Emblem
	Text   string
	Aim    string // how to hit with it
	Unlock string // the medal that it needs, or ""

	missileSpeed, blastRadius   float64
	reloadSeconds, blastSeconds float64
	pierces                     bool
}

// Batteries are those to choose from. The classic rules have only the first.
var Batteries = [offerSize]BatteryKind{
	{
		ID: "rockets", Emblem: Emblem{"Rockets", "M 50 0 L 66 26 L 66 68 L 86 100 L 50 86 L 14 100 L 34 68 L 34 26", gunColor},
		Text:         "Quick missiles with a fair blast. Aim a little ahead.",
		Aim:          "Aim ahead of it.",
		missileSpeed: missileSpeed, blastRadius: 46, reloadSeconds: 1.2, blastSeconds: 0.85,
	},
	{
		ID: "railguns", Emblem: Emblem{"Railguns", "M 26 0 L 38 0 L 38 78 L 62 78 L 62 0 L 74 0 L 74 100 L 26 100 M 46 6 L 54 6 L 54 60 L 46 60", fieldColor},
		Text: "A shot arrives at once, and hits all on its line. Its blast is small. Aim straight, and line them up.",
		Aim:  "Aim straight at it.", Unlock: firstLight,
		missileSpeed: 4200, blastRadius: 38, reloadSeconds: 1, blastSeconds: 0.55, pierces: true,
	},
	{
		ID: "mortars", Emblem: Emblem{"Mortars", "M 20 6 L 80 6 L 80 20 L 72 20 L 72 66 Q 72 86 50 86 Q 28 86 28 66 L 28 20 L 20 20 M 8 100 L 18 90 L 82 90 L 92 100", helperColor},
		Text: "Slow shells and a slow reload, but a huge blast that stays. Aim far ahead, and waste no shot.",
		Aim:  "Aim far ahead of it.", Unlock: fireworks,
		missileSpeed: 560, blastRadius: 68, reloadSeconds: 2.3, blastSeconds: 1.2,
	},
}

// BatteryKind returns how the towers are armed.
func (r *Run) BatteryKind() *BatteryKind {
	for index := range Batteries {
		if r.Campaign != nil && r.Campaign.Battery == Batteries[index].ID {
			return &Batteries[index]
		}
	}
	return &Batteries[0]
}

// The challenges. Each has the rules of those before it too. Saves and medals hold these numbers.
const (
	noRerolls     = 1
	fasterEnemies = 2
	slowCrews     = 3
	tougherBosses = 4
	ruinedCity    = 5
	LastChallenge = ruinedCity
)

const (
	challengeSpeed  = 1.06
	challengeHealth = 4 // in thirds
	ruinsAtStart    = 2
)

// Challenges say what each challenge adds.
var Challenges = [LastChallenge + 1]string{
	0: "The plain campaign", noRerolls: "No rerolls at the start", fasterEnemies: "Enemies are 6% faster",
	slowCrews: "Only one fire is put out at dawn", tougherBosses: "Bosses have a third more health", ruinedCity: "Two districts begin dark",
}

// Challenge returns the challenge that is being played, or 0.
func (r *Run) Challenge() int {
	if r.Campaign == nil {
		return 0
	}
	return r.Campaign.Challenge
}

// HeadStart is an upgrade that a campaign can begin with, in place of its first dawn's card.
type HeadStart struct {
	Upgrade Upgrade
	Unlock  string // the medal that it needs
}

// HeadStarts are those to choose from, after the first, which is none. A replay holds the index.
var HeadStarts = [...]HeadStart{
	{}, {aegis, untouched}, {capacitor, thrifty}, {overdrive, topGear},
	{lance, beamBreaker}, {vengeance, lastStand}, {wingman, matchmaker},
}

// HeadStart returns the index of a campaign's head start, or -1 if its upgrade is not one of them.
func (r *Run) HeadStart() int {
	return slices.IndexFunc(HeadStarts[:], func(start HeadStart) bool { return start.Upgrade == r.Campaign.HeadStart })
}

// arm begins a campaign.
func (r *Run) arm(battery BatteryKind) {
	r.Campaign.Battery = battery.ID
	if r.Campaign.HeadStart != "" {
		r.Upgrades = append(r.Upgrades, r.Campaign.HeadStart)
	}
	if r.Challenge() < noRerolls {
		r.Campaign.Rerolls = firstRerolls
	}
	if r.Challenge() >= ruinedCity {
		for index := range ruinsAtStart {
			r.City[index*(len(r.City)-1)] = Dark
		}
	}
}

// endNight pays a reward of rerolls, and forgets the night's hits. The other rewards are
// paid by [Run.holdNight], [city.repairAtDawn] and [Run.upgradesEarned].
func (c *Campaign) endNight(reward Reward) {
	if reward == Rerolls {
		c.Rerolls += rewardRerolls
	}
	c.WasHit = false
}
