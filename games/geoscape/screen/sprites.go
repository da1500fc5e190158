package screen

import (
	"fmt"

	"missile-command/games/geoscape/war"
	"missile-command/mathutil"
	"missile-command/scene"
)

// A sprite is a unit of the war as a scene.SceneObject. It is the very same
// struct under another name, which adds Draw, so the inspector shows the unit's
// own fields. Its Update does nothing, because the war moves it.
type (
	baseSprite    war.Base
	craftSprite   war.Craft
	saucerSprite  war.Saucer
	rescuerSprite war.Rescuer
)

// followUnits gives sprites one object for each living unit. New units always come last.
func followUnits(sprites *scene.Scene, units *war.Units) {
	sprites.Update(0) // which removes the dead
	known := scene.Count[scene.SceneObject](sprites)
	for unit := range units.All() {
		if known--; known < 0 {
			sprites.Add(spriteOf(unit))
		}
	}
}

func spriteOf(unit war.Unit) scene.SceneObject {
	switch unit := unit.(type) {
	case *war.Base:
		return (*baseSprite)(unit)
	case *war.Craft:
		return (*craftSprite)(unit)
	case *war.Saucer:
		return (*saucerSprite)(unit)
	case *war.Rescuer:
		return (*rescuerSprite)(unit)
	default:
		panic(fmt.Sprintf("%T has no sprite", unit))
	}
}

func (*baseSprite) Update(float64)              {}
func (b *baseSprite) Alive() bool               { return (*war.Base)(b).Alive() }
func (b *baseSprite) Position() mathutil.Vector { return b.Site }
func (b *baseSprite) Radius() float64           { return (*war.Base)(b).Radius() }

func (*craftSprite) Update(float64)      {}
func (c *craftSprite) Alive() bool       { return (*war.Craft)(c).Alive() }
func (c *craftSprite) StateName() string { return c.State.String() }

func (*saucerSprite) Update(float64)      {}
func (s *saucerSprite) Alive() bool       { return (*war.Saucer)(s).Alive() }
func (s *saucerSprite) StateName() string { return s.State.String() }

func (*rescuerSprite) Update(float64)      {}
func (r *rescuerSprite) Alive() bool       { return (*war.Rescuer)(r).Alive() }
func (r *rescuerSprite) StateName() string { return r.State.String() }
