package rules

import (
	"math/rand/v2"

	"missile-command/kit/controls"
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

// choice is a row of cards. Each owns a whole column of the screen, so that a
// short push of a stick or an arrow key is enough to reach it.
type choice struct {
	cards     int
	offer     []Upgrade // empty at the ending
	pointed   int
	guard     int
	idleTicks int
}

// beginDay asks whatever is still to be decided before the next night.
func (b *Battle) beginDay() {
	switch {
	case b.Won() && !b.Endless:
		b.ask(Ending, choice{cards: 2})
	case len(b.Upgrades) < b.upgradesEarned():
		offer := b.drawOffer()
		b.ask(Choosing, choice{cards: len(offer), offer: offer})
	default:
		b.beginNight()
	}
}

func (b *Battle) ask(phase Phase, question choice) {
	b.choice = question
	b.choice.guard, b.choice.pointed = guardTicks, b.cardUnderCursor()
	b.enter(phase)
}

// drawOffer deals upgrades that the player lacks. The seed and the night decide
// the shuffle, so leaving and resuming deals the same ones.
func (b *Battle) drawOffer() []Upgrade {
	var offer []Upgrade
	for _, index := range rand.New(rand.NewPCG(uint64(b.Nights), ^b.Seed)).Perm(len(Cards)) {
		if upgrade := Cards[index].Upgrade; !b.Has(upgrade) && len(offer) < offerSize {
			offer = append(offer, upgrade)
		}
	}
	return offer
}

func (b *Battle) cardUnderCursor() int {
	return int(b.cursor.X / scene.Width * float64(b.choice.cards))
}

func (b *Battle) handleChoice(event scene.Event) {
	b.choice.idleTicks = 0
	if card := b.cardUnderCursor(); controls.FromMouse(event) && card != b.choice.pointed {
		b.choice.pointed = card
		b.report(Happening{Kind: Pointed})
	}
	for card, key := range CardKeys[:b.choice.cards] {
		if event.Presses(key) || event.Presses(scene.MouseLeft) && card == b.choice.pointed {
			b.choose(card)
			return
		}
	}
}

func (b *Battle) choose(card int) {
	switch {
	case b.Guarded():
		b.choice.guard = max(b.choice.guard, quietTicks)
		return
	case b.phase == Choosing:
		b.Upgrades = append(b.Upgrades, b.choice.offer[card])
		b.beginNight()
	case card == PlayOn:
		b.Endless = true
		b.checkpoint = b.snapshot()
		b.beginDay()
	default:
		b.enter(Finished)
	}
	b.report(Happening{Kind: Chose})
}

func (b *Battle) updateChoice() {
	b.choice.guard = max(b.choice.guard-1, 0)
	b.choice.idleTicks++
	if b.phase == Ending && b.choice.idleTicks >= endingTicks {
		b.enter(Finished)
	}
}

// Offer returns the upgrades to choose from, while the phase is [Choosing].
func (b *Battle) Offer() []Upgrade { return b.choice.offer }

// PointedCard returns the card that a click would choose.
func (b *Battle) PointedCard() int { return b.choice.pointed }

// Guarded reports whether it is still too early to choose.
func (b *Battle) Guarded() bool { return b.choice.guard > 0 }

// SecondsToFinish returns how long the ending will still wait for input.
func (b *Battle) SecondsToFinish() int {
	return (endingTicks - b.choice.idleTicks + scene.TicksPerSecond - 1) / scene.TicksPerSecond
}
