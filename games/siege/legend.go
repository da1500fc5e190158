package siege

import (
	"missile-command/kit/info"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Legend returns the enemies in the order in which they come, and then a pod, for the help.
// Only the campaign has titans.
func Legend(hasTitans bool) []info.Sight {
	var legend []info.Sight
	for _, kind := range []*Kind{rocks, splitters, swarms, ironclads, comets, carriers, phantoms} {
		sight := info.Sight{Picture: portrait{kind}, Line: kind.Name + ". " + kind.Advice}
		if kind == ironclads && hasTitans {
			sight.Picture = armouredPair{}
			sight.Line = "Ironclad, and the larger Titan. " +
				"They take three and seven hits, and darken a district at once."
		}
		legend = append(legend, sight)
	}
	return append(legend, info.Sight{Picture: &Pod{}, Line: "Pod. Shoot it for a power-up."})
}

// portrait is a kind of enemy, posed around (0, 0).
type portrait struct{ kind *Kind }

func (p portrait) Draw(target scene.RenderTarget) {
	const radius = 19
	p.kind.DrawPortrait(target, mathutil.Vector{}, radius)
}

// armouredPair is an ironclad beside a titan.
type armouredPair struct{}

func (armouredPair) Draw(target scene.RenderTarget) {
	ironclads.DrawPortrait(target, mathutil.Vector{X: -22}, 12)
	titans.DrawPortrait(target, mathutil.Vector{X: 15}, 21)
}
