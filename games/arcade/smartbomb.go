package arcade

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

const (
	bombRadius = 3
	bombPoints = 125

	lookAhead = 8
	berth     = bombRadius + 3 // how far it tries to keep from the edge of a blast
	turnStep  = 15             // degrees between the headings that it tries

	diamondFigure scene.Figure = "M 50 0 L 100 50 L 50 100 L 0 50"
)

// SmartBomb is a [Weapon] that steers around blasts. Its course is a chain of
// straight flights, a new one each tick.
type SmartBomb struct {
	objects.Flight
	target   Site
	sky      *scene.Scene // where it looks for blasts
	mayClimb bool
	side     float64 // 1 or -1: the way it last turned, and tries first
	color    scene.Color
}

func newSmartBomb(origin mathutil.Vector, target Site, w wave, sky *scene.Scene) SmartBomb {
	return SmartBomb{
		Flight: objects.NewFlight(origin, target.Position(), w.speed()),
		target: target, sky: sky, mayClimb: w >= firstClimbingWave, side: 1, color: w.scheme().Enemy,
	}
}

// Target returns the site that the bomb is making for.
func (s *SmartBomb) Target() Site { return s.target }

// HitRadius returns how near a blast must come.
func (s *SmartBomb) HitRadius() float64 { return bombRadius }

func (s *SmartBomb) points() int { return bombPoints }

// Update chooses a course, and flies it for one step.
func (s *SmartBomb) Update(seconds float64) {
	s.Flight = objects.NewFlight(s.Position(), s.steer(), s.Speed())
	s.Flight.Update(seconds)
}

// steer returns the point to fly towards: the target if the way is clear or
// there is no way round, and otherwise the end of the smallest clear turn.
func (s *SmartBomb) steer() mathutil.Vector {
	goal := s.target.Position()
	if !inBlast(s.sky, mathutil.MoveTowards(s.Position(), goal, lookAhead), berth) {
		return goal
	}
	straight := mathutil.Rotation(goal.Sub(s.Position()))
	for turn := float64(turnStep); turn <= 180; turn += turnStep {
		for _, side := range [...]float64{s.side, -s.side} {
			if ahead := s.Position().Add(mathutil.Heading(straight + side*turn).Scale(lookAhead)); s.mayFlyTo(ahead) {
				s.side = side
				return ahead
			}
		}
	}
	return goal
}

func (s *SmartBomb) mayFlyTo(point mathutil.Vector) bool {
	air := mathutil.Rect{Width: FieldWidth, Height: fieldHeight - baseHeight}
	climbs := point.Y < s.Position().Y
	return air.Contains(point) && (s.mayClimb || !climbs) && !inBlast(s.sky, point, berth)
}

// Impact strikes the ground.
func (s *SmartBomb) Impact(field objects.Battlefield) { field.Land(s) }

// StateName is for the inspector.
func (s *SmartBomb) StateName() string {
	if s.Destination() == s.target.Position() {
		return "homing"
	}
	return "dodging"
}

// Draw draws a diamond with an eye that looks where it is going.
func (s *SmartBomb) Draw(target scene.RenderTarget) {
	center := s.SeenAt(target)
	target.DrawShape(scene.Glow.At(center, 4*bombRadius, s.color.Faded(0.7)))
	target.DrawShape(diamondFigure.At(center, bombRadius+1, scene.White))
	target.DrawShape(diamondFigure.At(center, bombRadius, art.Deep))
	target.DrawShape(scene.Disc.At(center.Add(s.Direction().Scale(0.7)), 1.2, s.color))
}
