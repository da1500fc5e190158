package siege

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	mineArming  = 1.3 // seconds
	mineTrigger = 14
	magnetReach = 130
	magnetSpeed = 90
)

var (
	mostMines  = scale(mines, 0, 3, 6, 9)
	mineRadius = scale(mines, 0, 32, 46, 60)
)

// Mine waits where a missile burst, until an enemy comes near.
type Mine struct {
	*environment
	position mathutil.Vector
	age      float64
	spent    bool
}

// layMine adds a mine, and takes the oldest away if there are too many.
func layMine(tonight *environment, at mathutil.Vector) {
	tonight.sky.add(&Mine{environment: tonight, position: at})
	for mine := range scene.All[*Mine](&tonight.sky.scene) {
		mine.spent = scene.Count[*Mine](&tonight.sky.scene) > int(tonight.run.value(mostMines))
	}
}

func removeMines(from *scene.Scene) {
	for mine := range scene.All[*Mine](from) {
		mine.spent = true
	}
}

// Position returns where the mine is.
func (m *Mine) Position() mathutil.Vector { return m.position }

// Alive reports whether the mine has yet to go off.
func (m *Mine) Alive() bool { return !m.spent }

// Update goes off, or with a gravity well creeps towards an enemy.
func (m *Mine) Update(seconds float64) {
	m.age += seconds
	if m.age < mineArming {
		return
	}
	switch enemy := m.sky.nearestEnemy(m.position, magnetReach); {
	case enemy == nil:
	case mathutil.Distance(m.position, enemy.Position()) < mineTrigger+enemy.Radius():
		m.spent = true
		m.sky.addSpark(m.position, m.run.value(mineRadius), &chain{}, mines)
		m.report(Happening{Kind: Burst, Position: m.position, Radius: m.run.value(mineRadius)})
	case m.run.Has(gravity):
		m.position = mathutil.MoveTowards(m.position, enemy.Position(), magnetSpeed*seconds)
	}
}

// Draw draws the mine, faintly until it is armed.
func (m *Mine) Draw(target scene.RenderTarget) {
	card := mines.Card()
	target.DrawShape(card.Icon.At(m.position, 10, card.Color.Faded(m.age/mineArming)).Turned(40 * m.age))
}
