package siege

import (
	"missile-command/kit/info"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Legend returns the enemies in the order in which they come, and then a pod, for the help.
func Legend() []info.Sight {
	var legend []info.Sight
	for _, kind := range []*Kind{rocks, splitters, swarms, ironclads, comets, carriers, phantoms} {
		legend = append(legend, info.Sight{Picture: portrait{kind}, Line: kind.Name + ". " + kind.Advice})
	}
	return append(legend, info.Sight{Picture: &Pod{}, Line: "Pod. Shoot it for a power-up."})
}

// portrait is a kind of enemy, posed around (0, 0).
type portrait struct{ kind *Kind }

func (p portrait) Draw(target scene.RenderTarget) {
	const radius = 19
	p.kind.DrawPortrait(target, mathutil.Vector{}, radius)
}
