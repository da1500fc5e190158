package pickup

import (
	"math/rand/v2"

	"missile-command/mathutil"
	"missile-command/scene"
)

// TargetCount is how many targets there are to deliver.
const TargetCount = 12

// Field returns the ground, which no target or collector ever leaves.
func Field() mathutil.Rect {
	return mathutil.Rect{Y: 124, Width: scene.Width, Height: 496}
}

// roadway returns where the middle of a collector can be.
func roadway() mathutil.Rect { return Field().Inset(collectorRadius) }

// scatterTargets puts each target somewhere in a plot of its own, so that no
// two overlap and every seed is about as much work.
func scatterTargets(seed uint64) []*Target {
	const columns, rows, plotWidth, margin = 4, 3, 210, 36
	random := rand.New(rand.NewPCG(seed, 0))
	plotHeight := Field().Height / rows
	var targets []*Target
	for index, choice := range random.Perm(TargetCount) {
		column, row := float64(index%columns), float64(index/columns)
		plot := mathutil.Rect{X: column * plotWidth, Y: Field().Y + row*plotHeight, Width: plotWidth, Height: plotHeight}.Inset(margin)
		place := mathutil.Vector{X: plot.X + random.Float64()*plot.Width, Y: plot.Y + random.Float64()*plot.Height}
		targets = append(targets, NewTarget(fragments()[choice], place))
	}
	return targets
}

// parkCollectors returns one collector of each model, in a line by the lab.
func parkCollectors() []*Collector {
	const distance, spacing = 160, 110
	var collectors []*Collector
	for index, model := range models() {
		home := LabPosition().Add(mathutil.Vector{X: -distance, Y: spacing * float64(index-1)})
		collectors = append(collectors, NewCollector(model, home))
	}
	return collectors
}

// models returns the kinds of collector. The faster one is, the more cargo slows it.
func models() []Model {
	return []Model{
		{"Scout", Look{"M 100 50 Q 70 20 24 20 L 2 14 L 12 50 L 2 86 L 24 80 Q 70 80 100 50", 0x5CE1F2FF}, 340, 150},
		{"Ranger", Look{"M 4 50 Q 4 17 50 17 Q 96 17 96 50 Q 96 83 50 83 Q 4 83 4 50", 0x7DF0A8FF}, 260, 190},
		{"Hauler", Look{"M 0 16 L 70 16 L 70 26 L 88 26 L 88 8 L 98 8 L 98 92 L 88 92 L 88 74 L 70 74 L 70 84 L 0 84", 0xB9A2FFFF}, 220, 220},
	}
}

// fragments returns a look for each target. No two share a figure or a colour.
func fragments() [TargetCount]Look {
	return [...]Look{
		{"M 100 52 L 86 84 L 56 98 L 20 88 L 2 58 L 14 20 L 48 2 L 84 16", 0xFF7A33FF},
		{"M 50 0 L 86 50 L 50 100 L 14 50", 0xFF5470FF},
		{"M 50 2 L 100 92 L 0 92", 0xFFC56BFF},
		{"M 50 0 L 63 34 L 100 37 L 71 60 L 81 97 L 50 76 L 19 97 L 29 60 L 0 37 L 37 34", 0xFFE94DFF},
		{"O 50 50 48 O 50 50 -22", 0xFF9ED2FF},
		{"M 12 8 L 92 14 L 88 92 L 6 86", 0xD9A06BFF},
		{"M 50 0 L 62 38 L 100 50 L 62 62 L 50 100 L 38 62 L 0 50 L 38 38", 0xF2F4FFFF},
		{"M 24 10 L 76 10 L 100 40 L 50 96 L 0 40", 0xF060E0FF},
		{"M 24 96 L 0 34 L 32 50 L 50 0 L 68 50 L 100 34 L 76 96", 0xC6F05AFF},
		{"M 64 0 L 12 58 L 42 62 L 34 100 L 90 40 L 58 36", 0xFFA53DFF},
		{"O 50 28 27 O 27 68 27 O 73 68 27", 0xE8483CFF},
		{"M 36 2 L 64 2 L 64 36 L 98 36 L 98 64 L 64 64 L 64 98 L 36 98 L 36 64 L 2 64 L 2 36 L 36 36", 0xFFB3A0FF},
	}
}
