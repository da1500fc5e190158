package rules

import (
	"slices"

	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

// A player is often still firing as the night ends. A choice counts only once
// the cards have been up for guardTicks, and clicking has stopped for quietTicks.
const (
	guardTicks  = 40
	quietTicks  = 24
	endingTicks = 30 * scene.TicksPerSecond // without input, the ending then finishes
	offerSize   = 3
)

// The two cards of the ending.
const (
	Finish = iota
	PlayOn
)

// CardKeys are the keys that choose each card, from the left.
var CardKeys = [offerSize]scene.Key{"1", "2", "3"}

// SideButton lies under a campaign's cards. It changes the challenge, or deals the upgrades again.
func SideButton() controls.Button {
	return controls.Button{Area: mathutil.Rect{X: 370, Y: 492, Width: 460, Height: 40}, Keys: []scene.Key{"r", scene.PadX}}
}

// Choice is a row of cards. Each owns a whole column of the screen, so that a
// short push of a stick or an arrow key is enough to reach it.
type Choice struct {
	Offer   []Upgrade // while Choosing
	Nights  [2]Night  // while Routing; while Choosing, the first is the one that comes next
	Pointed int       // the card that a click would choose

	cards     int
	hasButton bool
	guard     int
	idleTicks int
}

// Guarded reports whether it is still too early to choose.
func (c *Choice) Guarded() bool { return c.guard > 0 }

// SecondsToFinish returns how long the ending will still wait for input.
func (c *Choice) SecondsToFinish() int {
	return (endingTicks - c.idleTicks + scene.TicksPerSecond - 1) / scene.TicksPerSecond
}

func (c *Choice) cardAt(x float64) int {
	return int(Sky().Clamp(mathutil.Vector{X: x}).X / scene.Width * float64(c.cards))
}

func (c *Choice) pressesButton(event scene.Event) bool {
	return c.hasButton && SideButton().PressedBy(event)
}

// CardChosenBy returns the card that an event would choose, or -1.
func (c *Choice) CardChosenBy(event scene.Event) int {
	if event.Presses(scene.MouseLeft) && !c.pressesButton(event) {
		return c.cardAt(event.Position.X)
	}
	return slices.IndexFunc(CardKeys[:c.cards], func(key scene.Key) bool { return event.Presses(key) })
}

// beginDay asks whatever is still to be decided before the next night.
func (b *Battle) beginDay() {
	isCampaign := b.Campaign != nil
	switch {
	case isCampaign && b.Campaign.Battery == "":
		b.ask(Arming, Choice{cards: len(Batteries), hasButton: true})
	case b.Won() && !b.Endless:
		b.ask(Ending, Choice{cards: 2})
	case isCampaign && len(b.Campaign.Route) < b.Nights:
		b.ask(Routing, Choice{cards: 2, Nights: nightsAfter(b.plan(), b.Seed)})
	case len(b.Upgrades) < b.upgradesEarned():
		offer := b.deal()
		b.ask(Choosing, Choice{cards: len(offer), Offer: offer, Nights: [2]Night{b.NightAt(b.Nights + 1)}, hasButton: isCampaign})
	default:
		b.beginNight()
	}
}

func (b *Battle) ask(phase Phase, question Choice) {
	b.Choice = question
	b.Choice.guard, b.Choice.Pointed = guardTicks, question.cardAt(b.cursor.X)
	b.enter(phase)
}

func (b *Battle) handleChoice(event scene.Event) {
	b.Choice.idleTicks = 0
	if card := b.Choice.cardAt(b.cursor.X); controls.FromMouse(event) && card != b.Choice.Pointed {
		b.Choice.Pointed = card
		b.report(Happening{Kind: Pointed})
	}
	card, pressesButton := b.Choice.CardChosenBy(event), b.Choice.pressesButton(event)
	switch {
	case card < 0 && !pressesButton:
	case b.Choice.Guarded():
		b.Choice.guard = max(b.Choice.guard, quietTicks)
	case card >= 0:
		b.choose(card)
	case b.phase == Arming:
		b.Campaign.Challenge = (b.Campaign.Challenge + 1) % len(Challenges)
		b.report(Happening{Kind: Pointed})
	case b.Campaign.Rerolls > 0:
		b.Campaign.Rerolls, b.Campaign.Deals = b.Campaign.Rerolls-1, b.Campaign.Deals+1
		b.afterChoice()
	}
}

func (b *Battle) choose(card int) {
	switch {
	case b.phase == Arming:
		b.arm(Batteries[card])
	case b.phase == Routing:
		b.Campaign.Route = append(b.Campaign.Route, card)
	case b.phase == Choosing:
		b.take(b.Choice.Offer[card])
		b.awardMedals()
	case card == PlayOn:
		b.Endless = true
	default:
		b.enter(Finished)
		b.report(Happening{Kind: Chose})
		return
	}
	b.afterChoice()
}

func (b *Battle) afterChoice() {
	b.checkpoint = b.snapshot()
	b.beginDay()
	b.report(Happening{Kind: Chose})
}

func (b *Battle) updateChoice() {
	b.Choice.guard = max(b.Choice.guard-1, 0)
	b.Choice.idleTicks++
	if b.phase == Ending && b.Choice.idleTicks >= endingTicks {
		b.enter(Finished)
	}
}
