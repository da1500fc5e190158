package rules

import (
	"math"

	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

const (
	mineArming  = 1.3 // seconds
	mineTrigger = 14
	magnetReach = 130
	magnetSpeed = 90
	droneLevel  = 500
	boltReach   = 170
	boltSeconds = 0.25
)

var (
	mostMines    = scale(Mines, 0, 3, 6, 9)
	mineRadius   = scale(Mines, 0, 32, 46, 60)
	droneSeconds = scale(Wingman, 0, 4.5, 2.4, 1.4) // between shots
	droneRadius  = scale(Wingman, 0, 30, 38, 46)
)

func (b *Battle) buildDefences() {
	b.defences.aegis = int(b.value(aegisCharges))
	if b.Has(Aegis, Vengeance) {
		b.defences.aegis++
	}
	if b.Has(Wingman) {
		b.scene.Add(&Drone{battle: b, side: 1})
	}
	if b.Has(Wingman, Salvage) {
		b.scene.Add(&Drone{battle: b, side: -1})
	}
}

// nearestEnemy returns the nearest enemy within reach that a blast can hurt, or nil.
func (b *Battle) nearestEnemy(point mathutil.Vector, reach float64) Enemy {
	var nearest Enemy
	for _, target := range b.targets {
		distance := mathutil.Distance(point, target.Position())
		if distance >= reach || !exposed(target) {
			continue
		}
		_, ghostly := target.(*Phantom)
		if enemy, ok := target.(Enemy); ok && !ghostly {
			nearest, reach = enemy, distance
		}
	}
	return nearest
}

// Mine waits where a missile burst, until an enemy comes near.
type Mine struct {
	battle   *Battle
	position mathutil.Vector
	age      float64
	spent    bool
}

// layMine adds a mine, and takes the oldest away if there are too many.
func (b *Battle) layMine(at mathutil.Vector) {
	b.scene.Add(&Mine{battle: b, position: at})
	for mine := range scene.All[*Mine](&b.scene) {
		mine.spent = scene.Count[*Mine](&b.scene) > int(b.value(mostMines))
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
	switch enemy := m.battle.nearestEnemy(m.position, magnetReach); {
	case enemy == nil:
	case mathutil.Distance(m.position, enemy.Position()) < mineTrigger+enemy.Radius():
		m.spent = true
		m.battle.addSpark(m.position, m.battle.value(mineRadius), &chain{}, Mines)
		m.battle.report(Happening{Kind: Burst, Position: m.position, Radius: m.battle.value(mineRadius)})
	case m.battle.Has(Gravity):
		m.position = mathutil.MoveTowards(m.position, enemy.Position(), magnetSpeed*seconds)
	}
}

// Draw draws the mine, faintly until it is armed.
func (m *Mine) Draw(target scene.RenderTarget) {
	card := Mines.Card()
	target.DrawShape(card.Icon.At(m.position, 10, card.Color.Faded(m.age/mineArming)).Turned(40 * m.age))
}

// Drone patrols above the roofs, and fires the course's own missile.
type Drone struct {
	battle *Battle
	side   float64 // 1 or -1, so that two drones fly apart
	charge float64
}

// Position returns where the drone is on its patrol.
func (d *Drone) Position() mathutil.Vector {
	clock := d.battle.clock
	return mathutil.Vector{X: scene.Width/2 + d.side*(240+190*math.Sin(0.5*clock)), Y: droneLevel + 12*math.Sin(1.7*clock)}
}

// Alive is always true.
func (d *Drone) Alive() bool { return true }

// Update fires at the nearest enemy, when it can.
func (d *Drone) Update(seconds float64) {
	const reach = 260
	d.charge += seconds
	if d.charge < d.battle.value(droneSeconds) {
		return
	}
	if enemy := d.battle.nearestEnemy(d.Position(), reach); enemy != nil {
		d.charge = 0
		flight := mathutil.Distance(d.Position(), enemy.Position()) / missileSpeed
		scene.Spawn(&d.battle.scene, objects.NewMissile(d.Position(), enemy.Ahead(flight), missileSpeed))
	}
}

// Blast is what a plain missile does on arrival. Only a drone fires those.
func (b *Battle) Blast(center mathutil.Vector) {
	b.addSpark(center, b.value(droneRadius), &chain{}, Wingman)
	b.report(Happening{Kind: Burst, Position: center, Radius: b.value(droneRadius)})
}

// Draw draws the drone, brighter as it charges.
func (d *Drone) Draw(target scene.RenderTarget) {
	card := Wingman.Card()
	target.DrawShape(card.Icon.At(d.Position(), 16, card.Color.Faded(0.5+0.5*d.charge/d.battle.value(droneSeconds))))
}

// Bolt is the picture of a stroke of lightning, a railgun's shot or a boss's beam, which has
// done its harm already.
type Bolt struct {
	from, to   mathutil.Vector
	width, age float64
	color      scene.Color
	isStraight bool
}

// throwLightning jumps from enemy to enemy.
func (b *Battle) throwLightning(from mathutil.Vector, jumps int, chain *chain) {
	for range jumps {
		enemy := b.nearestEnemy(from, boltReach)
		if enemy == nil {
			return
		}
		b.scene.Add(&Bolt{from: from, to: enemy.Position(), width: 4, color: Lightning.Card().Color})
		from = enemy.Position()
		enemy.hurt(hit{chain: chain})
	}
}

// Alive reports whether the bolt can still be seen.
func (l *Bolt) Alive() bool { return l.age < boltSeconds }

// Update lets the bolt fade.
func (l *Bolt) Update(seconds float64) { l.age += seconds }

// Draw draws a zigzag with a white core.
func (l *Bolt) Draw(target scene.RenderTarget) {
	left := 1 - l.age/boltSeconds
	across := mathutil.Heading(mathutil.Rotation(l.to.Sub(l.from)) + 90)
	bends, from := []float64{9, -12, 6, -8, 11, 0}, l.from
	if l.isStraight {
		bends = []float64{0}
	}
	for index, bend := range bends {
		to := mathutil.Lerp(l.from, l.to, float64(index+1)/float64(len(bends))).Add(across.Scale(bend))
		target.DrawShape(scene.Bar.Between(from, to, 2*l.width*left, l.color.Faded(0.7)))
		target.DrawShape(scene.Bar.Between(from, to, 0.6*l.width*left, scene.White))
		from = to
	}
}
