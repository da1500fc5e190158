package siege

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

// The two cards of the ending, from the left. A replay holds the click or the key that chose one.
const (
	Finish = 0
	PlayOn = 1
)

// CardKeys are the keys that choose each card, from the left.
var CardKeys = [offerSize]scene.Key{"1", "2", "3"}

// SideButton lies under a campaign's cards. It changes the challenge, or deals the upgrades again.
func SideButton() controls.Button {
	area := mathutil.Rect{X: 370, Y: 492, Width: 460, Height: 40}
	return controls.Button{Area: area, Keys: []scene.Key{"r", scene.PadX}}
}

// HeadStartButton lies under that, on the first screen. To the rules a click there is one on
// a card, as old replays need. So the assistant sends [ChooseHeadStart] in its place.
func HeadStartButton() controls.Button {
	area := SideButton().Area
	area.Y += area.Height + 6
	return controls.Button{Area: area, Keys: []scene.Key{"h", scene.PadY}}
}

// The commands of the first screen. Each has its number as the X of its position.
const (
	challengeCommand scene.Key = "c"
	headStartCommand scene.Key = "h"
)

// ChooseChallenge returns the event that selects a challenge.
func ChooseChallenge(challenge int) scene.Event { return command(challengeCommand, challenge) }

// ChooseHeadStart returns the event that selects one of the [HeadStarts].
func ChooseHeadStart(index int) scene.Event { return command(headStartCommand, index) }

func command(name scene.Key, number int) scene.Event {
	return scene.Event{Kind: scene.Commanded, Key: name, Position: mathutil.Vector{X: float64(number)}}
}

// Choice is a row of cards. Each owns a whole column of the screen, so that a
// short push of a stick or an arrow key is enough to reach it.
type Choice struct {
	Offer   []Upgrade // while Choosing
	Nights  [2]Night  // while Routing; while Choosing, the first is the one that comes next
	Pointed int       // the card that a click would choose

	*environment
	judge     *judge
	phase     Phase // which question it is
	cards     int
	hasButton bool
	guard     int
	idleTicks int
}

// nextChoice returns the first thing that is still to be decided before the next night, if anything is.
func nextChoice(tonight *environment, judge *judge, cursor mathutil.Vector) (c Choice, isOpen bool) {
	run, isCampaign := tonight.run, tonight.run.Campaign != nil
	switch {
	case isCampaign && run.Campaign.Battery == "":
		c = Choice{phase: Arming, cards: len(Batteries), hasButton: true}
	case run.Won() && !run.Endless:
		c = Choice{phase: Ending, cards: 2}
	case isCampaign && len(run.Campaign.Route) < run.Nights:
		c = Choice{phase: Routing, cards: 2, Nights: nightsAfter(run.plan(), run.Seed)}
	case len(run.Upgrades) < run.upgradesEarned():
		offer, next := run.deal(), run.nightAt(run.Nights+1)
		c = Choice{phase: Choosing, cards: len(offer), Offer: offer, Nights: [2]Night{next}, hasButton: isCampaign}
	default:
		return Choice{}, false
	}
	c.environment, c.judge = tonight, judge
	c.guard, c.Pointed = guardTicks, c.cardAt(cursor.X)
	return c, true
}

// Guarded reports whether it is still too early to choose.
func (c *Choice) Guarded() bool { return c.guard > 0 }

// HasOtherCards reports whether a reroll could bring an upgrade that is not on offer.
func (c *Choice) HasOtherCards() bool { return len(c.run.deck()) > len(c.Offer) }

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

// answer is what an event has done to a choice.
type answer int

const (
	undecided    answer = iota
	decided             // the run has changed, and these cards are done with
	finishChosen        // the player ends a siege that is won
)

func (c *Choice) handleEvent(event scene.Event, cursor mathutil.Vector) answer {
	c.idleTicks = 0
	if event.Kind == scene.Commanded && c.phase == Arming {
		c.obey(event.Key, int(event.Position.X))
	}
	if card := c.cardAt(cursor.X); controls.FromMouse(event) && card != c.Pointed {
		c.Pointed = card
		c.report(Happening{Kind: Pointed})
	}
	switch card := c.CardChosenBy(event); {
	case card < 0 && !c.pressesButton(event):
		return undecided
	case c.Guarded():
		c.guard = max(c.guard, quietTicks)
		return undecided
	case card >= 0:
		return c.choose(card)
	default:
		return c.useButton()
	}
}

func (c *Choice) obey(command scene.Key, number int) {
	switch campaign := c.run.Campaign; {
	case command == challengeCommand && number >= 0 && number < len(Challenges):
		campaign.Challenge = number
	case command == headStartCommand && number >= 0 && number < len(HeadStarts):
		campaign.HeadStart = HeadStarts[number].Upgrade
	default:
		return
	}
	c.report(Happening{Kind: Pointed})
}

func (c *Choice) choose(card int) answer {
	switch {
	case c.phase == Arming:
		c.run.arm(Batteries[card])
	case c.phase == Routing:
		c.run.Campaign.Route = append(c.run.Campaign.Route, card)
	case c.phase == Choosing:
		c.run.take(c.Offer[card])
		c.judge.award()
	case card == PlayOn:
		c.run.Endless = true
	default:
		return finishChosen
	}
	return decided
}

// useButton shows the next challenge, or spends a reroll.
func (c *Choice) useButton() answer {
	switch campaign := c.run.Campaign; {
	case c.phase == Arming:
		campaign.Challenge = (campaign.Challenge + 1) % len(Challenges)
		c.report(Happening{Kind: Pointed})
	case campaign.Rerolls > 0:
		campaign.Rerolls, campaign.Deals = campaign.Rerolls-1, campaign.Deals+1
		return decided
	}
	return undecided
}

func (c *Choice) update() {
	c.guard = max(c.guard-1, 0)
	c.idleTicks++
}

// hasTimedOut reports whether the ending has waited long enough for input. Other choices wait for ever.
func (c *Choice) hasTimedOut() bool { return c.phase == Ending && c.idleTicks >= endingTicks }
