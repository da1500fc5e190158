package siege

import (
	"slices"

	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Upgrade is something that the player keeps for the rest of the siege, by the
// name that a save gives it.
type Upgrade string

// The upgrades.
const (
	fork      Upgrade = "fork"
	warhead   Upgrade = "warhead"
	lance     Upgrade = "lance"
	seeker    Upgrade = "seeker"
	capacitor Upgrade = "capacitor"
	overdrive Upgrade = "overdrive"
	afterburn Upgrade = "afterburn"
	echo      Upgrade = "echo"
	gravity   Upgrade = "gravity"
	frost     Upgrade = "frost"
	volatile  Upgrade = "volatile"
	lightning Upgrade = "lightning"
	mines     Upgrade = "mines"
	wingman   Upgrade = "wingman"
	salvage   Upgrade = "salvage"
	aegis     Upgrade = "aegis"
	vengeance Upgrade = "vengeance"
	builders  Upgrade = "builders"
)

// Emblem is the name and the picture of an upgrade or a power-up.
type Emblem struct {
	Name  string
	Icon  scene.Figure
	Color scene.Color
}

// DrawBadge draws the icon on a six-sided plate.
func (e Emblem) DrawBadge(target scene.RenderTarget, at mathutil.Vector, radius float64) {
	const plate scene.Figure = "M 50 0 L 93 25 L 93 75 L 50 100 L 7 75 L 7 25 S 14 M 50 7 L 87 28.5 L 87 71.5 L 50 93 L 13 71.5 L 13 28.5"
	target.DrawShape(plate.At(at, radius, e.Color))
	target.DrawShape(e.Icon.At(at, 0.56*radius, e.Color))
}

// Card describes an upgrade to the player.
type Card struct {
	Upgrade Upgrade
	Emblem
	Text string
	More string // what each further level does
}

// The colours of the families of upgrades. All are cool, as warm ones are the enemy's.
const (
	gunColor    scene.Color = 0x6FC3FFFF
	fieldColor  scene.Color = 0xA9A4FFFF
	helperColor             = art.Good
	cityColor   scene.Color = 0xDDE8FFFF
)

// Cards are all the upgrades.
var Cards = []Card{
	{fork, Emblem{"Forked missiles", "M 43 100 L 43 70 L 4 26 L 4 4 L 43 48 L 43 14 L 50 0 L 57 14 L 57 48 L 96 4 L 96 26 L 57 70 L 57 100", gunColor},
		"Each missile also bursts to the left and to the right.", "The side blasts are wider."},
	{warhead, Emblem{"Heavy warheads", "M 50 0 Q 84 26 74 70 L 90 100 L 10 100 L 26 70 Q 16 26 50 0", gunColor},
		"Blasts are much wider, but missiles fly a little slower.", "Blasts are wider still."},
	{lance, Emblem{"Lance", "M 100 0 L 82 50 L 72 40 L 10 100 L 0 90 L 60 28 L 50 18", gunColor},
		"Missiles fly faster, and hit all that they pass through.", "Missiles fly faster still, and reach further to each side."},
	{seeker, Emblem{"Seekers", "O 50 50 38 O 50 50 -28 O 50 50 12 M 45 0 L 55 0 L 55 14 L 45 14 M 45 86 L 55 86 L 55 100 L 45 100 M 0 45 L 14 45 L 14 55 L 0 55 M 86 45 L 100 45 L 100 55 L 86 55", gunColor},
		"A near miss becomes a direct hit, and the blast chases the next enemy.", "A wider miss is made good, and blasts chase faster."},
	{capacitor, Emblem{"Capacitor", "M 38 0 L 62 0 L 62 12 L 80 12 L 80 100 L 20 100 L 20 12 L 38 12 M 30 22 L 30 46 L 70 46 L 70 22", gunColor},
		"Every fourth blast is twice as wide. Watch your crosshair.", "The wide blast comes one shot sooner."},
	{overdrive, Emblem{"Overdrive", "M 0 10 L 22 10 L 56 50 L 22 90 L 0 90 L 34 50 M 44 10 L 66 10 L 100 50 L 66 90 L 44 90 L 78 50", gunColor},
		"The higher your multiplier, the wider your blasts and the faster you reload.", "The multiplier gives more of both."},
	{afterburn, Emblem{"Afterburn", "M 52 0 Q 58 26 78 44 Q 100 90 50 100 Q 0 92 22 44 L 36 58 Q 30 22 52 0", fieldColor},
		"Blasts linger much longer. Build walls of fire.", "Blasts linger longer still."},
	{echo, Emblem{"Echo", "O 34 50 34 O 34 50 -24 M 66 14 Q 134 50 66 86 L 72 72 Q 106 50 72 28", fieldColor},
		"Each blast goes off a second time, and wider. Good against armour.", "The second blast is wider."},
	{gravity, Emblem{"Gravity well", "O 50 50 17 M 50 0 Q 100 4 98 56 Q 84 18 50 18 M 50 100 Q 0 96 2 44 Q 16 82 50 82", fieldColor},
		"Blasts pull nearby enemies into the fire.", "Blasts pull harder, and from further away."},
	{frost, Emblem{"Frost", "M 50 0 L 60 33 L 93 25 L 70 50 L 93 75 L 60 67 L 50 100 L 40 67 L 7 75 L 30 50 L 7 25 L 40 33 O 50 50 -9", fieldColor},
		"Enemies near a blast are slowed for three seconds.", "Frost reaches further, and slows more."},
	{volatile, Emblem{"Chain reaction", "O 24 72 24 O 62 44 20 O 87 14 13", fieldColor},
		"What you destroy blasts wider, so chains run further.", "What you destroy blasts wider still."},
	{lightning, Emblem{"Lightning", "M 68 0 L 56 40 L 86 40 L 30 100 L 42 58 L 14 58", fieldColor},
		"The first kill of each shot throws a bolt through two more enemies.", "The bolt goes through one more enemy."},
	{mines, Emblem{"Mines", "O 50 50 30 M 50 0 L 60 30 L 40 30 M 100 50 L 70 60 L 70 40 M 50 100 L 40 70 L 60 70 M 0 50 L 30 40 L 30 60 S 25 O 50 50 12", helperColor},
		"Your last three blasts each leave a mine in the sky.", "Three more mines, with wider blasts."},
	{wingman, Emblem{"Helper drone", "M 0 24 L 40 24 L 40 32 L 24 32 L 24 46 L 76 46 L 76 32 L 60 32 L 60 24 L 100 24 L 100 32 L 84 32 L 84 56 L 66 58 L 58 80 L 42 80 L 34 58 L 16 56 L 16 32 L 0 32", helperColor},
		"A drone patrols above the roofs, and shoots at what gets past you.", "The drone fires more often, with a wider blast."},
	{salvage, Emblem{"Salvage", "M 2 44 Q 8 0 50 0 Q 92 0 98 44 L 80 38 L 60 66 L 54 66 L 68 38 L 32 38 L 46 66 L 40 66 L 20 38 M 34 70 L 66 70 L 66 100 L 34 100", helperColor},
		"Power-ups come more often, and last longer.", "More power-ups still, and longer ones."},
	{aegis, Emblem{"Aegis", "M 50 0 L 92 16 Q 92 78 50 100 Q 8 78 8 16", cityColor},
		"A shield stops the first two hits on the city each night.", "The shield stops four more hits."},
	{vengeance, Emblem{"Vengeance", "M 0 100 L 4 40 L 28 64 L 50 0 L 72 64 L 96 40 L 100 100", cityColor},
		"A district that is hit answers with a huge blast.", "The answer reaches much further."},
	{builders, Emblem{"Builders", "M 50 0 L 100 48 L 86 48 L 86 100 L 60 100 L 60 66 L 40 66 L 40 100 L 14 100 L 14 48 L 0 48", cityColor},
		"Crews put out fires within seconds, and rebuild a dark district each dawn.", "Crews are quicker, and rebuild one more district."},
}

// Card returns the upgrade's card, which is empty if there is no such upgrade.
func (u Upgrade) Card() Card {
	if index := slices.IndexFunc(Cards, func(card Card) bool { return card.Upgrade == u }); index >= 0 {
		return Cards[index]
	}
	return Card{}
}

// upgradePair is two upgrades that do something more together.
type upgradePair struct {
	first, second Upgrade
	Text          string
}

// upgradePairs are all the upgrades that combine.
var upgradePairs = []upgradePair{
	{mines, gravity, "mines hunt enemies."},
	{frost, warhead, "slowed armour breaks at one hit."},
	{lightning, capacitor, "the wide blast throws four bolts."},
	{lance, afterburn, "missiles leave a trail of fire."},
	{wingman, salvage, "you get a second drone."},
	{aegis, vengeance, "the shield stops one more hit."},
}

// Partner returns the upgrade that u combines with, and what the two do.
func (u Upgrade) Partner() (partner Upgrade, text string, found bool) {
	for _, pair := range upgradePairs {
		switch u {
		case pair.first:
			return pair.second, pair.Text, true
		case pair.second:
			return pair.first, pair.Text, true
		}
	}
	return "", "", false
}
