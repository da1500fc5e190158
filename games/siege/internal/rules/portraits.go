package rules

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

// Portrait is one kind of thing in the sky, posed around (0, 0) for the help.
type Portrait struct {
	Line string
	kind *Kind // nil for a pod
}

// Portraits returns the enemies in the order in which they come, and then a pod.
func Portraits() []Portrait {
	var portraits []Portrait
	for _, kind := range []*Kind{rocks, splitters, swarms, ironclads, comets, carriers, phantoms} {
		portraits = append(portraits, Portrait{kind.Name + ". " + kind.Advice, kind})
	}
	return append(portraits, Portrait{Line: "Pod. Shoot it for a power-up."})
}

// Draw draws the portrait.
func (p Portrait) Draw(target scene.RenderTarget) {
	const radius = 19
	if p.kind == nil {
		new(Pod).Draw(target)
	} else {
		p.kind.DrawPortrait(target, mathutil.Vector{}, radius)
	}
}
