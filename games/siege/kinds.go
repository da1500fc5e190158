package siege

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Kind is the look and the numbers of one kind of enemy. What it does is in
// a type of enemies.go, which [launcher.launch] picks.
type Kind struct {
	Name, Advice string
	Figure       scene.Figure
	Color        scene.Color

	radius, trail float64
	speed         float64 // on the first night
	hits, points  int
	blast         float64 // the radius of the blast that it dies in
	threat        float64 // how much of a night's pressure one attack uses up
}

var (
	rocks = &Kind{
		Name: "Meteorite", Advice: "What you destroy blasts too, so kills chain.", Color: 0xFFA040FF,
		Figure: "M 100 50 L 88 82 L 56 99 L 22 90 L 2 60 L 8 24 L 38 2 L 78 12 S 35 M 78 52 L 64 80 L 28 80 L 12 56 L 20 28 L 56 18",
		radius: 11, trail: 110, speed: 80, hits: 1, points: 10, blast: 40, threat: 1.25,
	}
	splitters = &Kind{
		Name: "Splitter", Advice: "It breaks into three halfway down. Hit it while it is high.", Color: 0xC6F25CFF,
		Figure: "M 100 50 L 72 68 L 53 50 L 72 32 M 20 2 L 54 14 L 47 45 L 16 37 M 16 63 L 47 55 L 54 86 L 20 98 S 50 O 46 50 17",
		radius: 20, trail: 70, speed: 76, hits: 1, points: 30, blast: 56, threat: 1.1,
	}
	swarms = &Kind{
		Name: "Swarm", Advice: "It spreads and gathers. One blast takes it all when it is close together.", Color: 0xFFE95CFF,
		Figure: "M 100 50 L 0 96 L 28 50 L 0 4",
		radius: 7, trail: 22, speed: 69, hits: 1, points: 5, blast: 22, threat: 2,
	}
	ironclads = &Kind{
		Name: "Ironclad", Advice: "It takes three hits, and darkens a district at once. Start early.", Color: 0xE6B9A6FF,
		Figure: "M 100 50 L 76 90 L 30 90 L 2 100 L 12 50 L 2 0 L 30 10 L 76 10 S 40 M 80 50 L 66 74 L 28 74 L 28 26 L 66 26 S 100 O 52 50 10",
		radius: 19, trail: 60, speed: 49, hits: 3, points: 60, blast: 70, threat: 2,
	}
	titans = &Kind{
		Name: "Titan", Color: 0xFFD0C0FF, Figure: ironclads.Figure,
		radius: 32, trail: 80, speed: 36, hits: 7, points: 200, blast: 130,
	}
	comets = &Kind{
		Name: "Comet", Advice: "Too fast to chase. Put a blast on its line as the ring closes.", Color: 0xFF5C8AFF,
		Figure: "M 100 50 L 62 62 L 52 96 L 40 64 L 0 76 L 26 50 L 0 24 L 40 36 L 52 4 L 62 38",
		radius: 17, trail: 300, speed: 300, hits: 1, points: 50, blast: 60, threat: 1.3,
	}
	carriers = &Kind{
		Name: "Carrier", Advice: "It drops meteorites as it crosses. Five hits bring it down.", Color: 0xFF8266FF,
		Figure: "M 100 52 L 96 26 L 84 40 L 68 38 L 60 26 L 40 26 L 32 38 L 16 40 L 4 26 L 0 52 L 18 64 L 30 74 L 70 74 L 82 64" +
			" S 35 M 12 47 L 88 47 L 84 56 L 16 56 M 38 64 L 62 64 L 60 74 L 40 74 S 100 O 34 51 3 O 50 51 3 O 66 51 3",
		radius: 36, trail: 0, speed: 52, hits: 5, points: 120, blast: 90, threat: 2,
	}
	phantoms = &Kind{
		Name: "Phantom", Color: 0xD79BFFFF,
		Advice: "Blasts pass through it. Only a direct hit, inside its ring, will do.",
		Figure: "M 10 46 Q 10 2 50 2 Q 90 2 90 46 L 92 98 L 72 78 L 61 98 L 50 78 L 39 98 L 28 78 L 8 98 S 12 M 24 34 L 45 44 L 30 54 M 76 34 L 70 54 L 55 44",
		radius: 16, trail: 50, speed: 47, hits: 1, points: 70, blast: 64, threat: 1.6,
	}
)

// DrawPortrait draws the kind as it looks in the sky, within radius of a point.
func (k *Kind) DrawPortrait(target scene.RenderTarget, at mathutil.Vector, radius float64) {
	if k != swarms {
		target.DrawShape(k.Figure.At(at, radius, k.Color))
		return
	}
	for angle := 0.0; angle < 360; angle += 72 {
		target.DrawShape(k.Figure.At(at.Add(mathutil.Heading(angle).Scale(0.7*radius)), 0.3*radius, k.Color).Turned(90))
	}
}

// drawWarning draws the dashed line along which an attack will come, and a
// ring on its mark that closes as left falls from 1 to 0.
func drawWarning(target scene.RenderTarget, from, mark mathutil.Vector, left float64) {
	const dash, pitch = 14, 30
	const pale scene.Color = 0xFFD9DEFF // red alone is dark to a player who cannot see red
	for along := pitch * left; along < mathutil.Distance(from, mark); along += pitch {
		start := mathutil.MoveTowards(mark, from, along)
		end := mathutil.MoveTowards(start, from, dash)
		target.DrawShape(scene.Bar.Between(start, end, 5, art.Danger.Faded(0.6-0.3*left)))
		target.DrawShape(scene.Bar.Between(start, end, 2, pale.Faded(1-0.4*left)))
	}
	scene.Ring{Center: mark, Radius: 8 + 40*left, Width: 2.5, Color: pale}.Draw(target)
}
