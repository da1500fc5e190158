package siege

import (
	"slices"

	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Sky returns the area that can be aimed at.
func Sky() mathutil.Rect {
	return mathutil.Rect{X: 10, Y: 20, Width: scene.Width - 20, Height: roofLevel - 40}
}

// sky holds the objects of one night, and lets blasts and lightning hit them.
type sky struct {
	run     *Run // its upgrades change the blasts
	scene   scene.Scene
	targets []Target // those in the scene at the start of this tick's hits
}

func (s *sky) add(object scene.SceneObject) { s.scene.Add(object) }

func (s *sky) update(seconds float64) {
	s.scene.Update(seconds)
	s.targets = slices.AppendSeq(s.targets[:0], scene.All[Target](&s.scene))
}

func (s *sky) isClear() bool {
	for range scene.All[Enemy](&s.scene) {
		return false
	}
	return true
}

// nearestEnemy returns the nearest enemy within reach that a blast can hurt, or nil.
func (s *sky) nearestEnemy(point mathutil.Vector, reach float64) Enemy {
	var nearest Enemy
	for _, target := range s.targets {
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

// burnsNear reports whether a blast is within a distance of a point.
func (s *sky) burnsNear(point mathutil.Vector, distance float64) bool {
	for blast := range scene.All[*Blast](&s.scene) {
		if offset, reach := blast.center.Sub(point), blast.full+distance; offset.Dot(offset) < reach*reach {
			return true
		}
	}
	return false
}

func (s *sky) addBlast(center mathutil.Vector, radius float64, chain *chain) *Blast {
	blast := &Blast{
		sky: s, run: s.run, center: center, full: radius, seconds: chainSeconds, color: fireColor,
		chain: chain, kills: chain.kills,
	}
	s.add(blast)
	return blast
}

// addSpark adds a short blast in the colour of the upgrade that causes it.
func (s *sky) addSpark(center mathutil.Vector, radius float64, chain *chain, cause Upgrade) *Blast {
	blast := s.addBlast(center, radius, chain)
	blast.color = cause.Card().Color
	return blast
}

// burst adds the blast of a missile.
func (s *sky) burst(center mathutil.Vector, radius float64, chain *chain) {
	blast := s.addBlast(center, radius, chain)
	blast.aimed, blast.color = true, art.Accent
	blast.seconds = s.run.BatteryKind().blastSeconds * s.run.value(afterburnScale)
}

func (s *sky) resolveBlasts() {
	for blast := range scene.All[*Blast](&s.scene) {
		radius := blast.Radius()
		for _, target := range s.targets {
			if Reaches(blast.center, radius, target) && !slices.Contains(blast.struck, target) {
				blast.struck = append(blast.struck, target)
				direct := blast.aimed && mathutil.Distance(blast.center, target.Position()) <= directReach
				target.hurt(hit{chain: blast.chain, direct: direct})
			}
		}
	}
}

// throwLightning jumps from enemy to enemy.
func (s *sky) throwLightning(from mathutil.Vector, jumps int, chain *chain) {
	for range jumps {
		enemy := s.nearestEnemy(from, boltReach)
		if enemy == nil {
			return
		}
		s.add(&Bolt{from: from, to: enemy.Position(), width: 4, color: lightning.Card().Color})
		from = enemy.Position()
		enemy.hurt(hit{chain: chain})
	}
}

// routEnemies destroys all that a boss leaves behind.
func (s *sky) routEnemies(chain *chain) {
	for enemy := range scene.All[Enemy](&s.scene) {
		for enemy.Alive() {
			enemy.hurt(hit{chain: chain, direct: true})
		}
	}
}
