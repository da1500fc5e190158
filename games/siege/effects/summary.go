package effects

import (
	"fmt"
	"strings"

	"missile-command/games/siege"
	"missile-command/games/siege/unlocks"
	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

const summaryWidth, summaryHeight = 640, 440

// Summary is the picture of a finished run, for the result screen.
type Summary struct {
	Run     siege.Run
	Unlocks *unlocks.Unlocks
}

// Draw draws the figures, the nights and the upgrades.
func (s Summary) Draw(target scene.RenderTarget) {
	art.DrawPanel(target, mathutil.Rect{Width: summaryWidth, Height: summaryHeight})
	for index, figure := range []struct {
		label string
		value int
	}{{"SCORE", s.Run.Score}, {"NIGHTS HELD", s.Run.Nights}, {"BEST CHAIN", s.Run.BestChain}, {"KILLS", s.Run.Kills}} {
		x := 95 + 155*float64(index)
		target.DrawText(art.Heading(fmt.Sprint(figure.value), x, 44, 32).Within(150))
		target.DrawText(art.Caption(figure.label, x, 78).Sized(14))
	}
	s.drawNights(target)
	s.drawUpgrades(target)
	about := fmt.Sprintf("%s   ·   seed %d", strings.ToUpper(s.Run.Difficulty.String()), s.Run.Seed)
	if s.Run.Campaign != nil {
		s.drawMedals(target)
		s.drawGoal(target)
		about = fmt.Sprintf("%s   ·   challenge %d   ·   %s", s.Run.BatteryKind().Name, s.Run.Challenge(), about)
	}
	target.DrawText(art.Small(about, summaryWidth/2, summaryHeight-16, art.Muted).Aligned(scene.Centered))
}

// drawNights draws a disc for each night: bright if it was held, and crossed out if the city fell in it.
func (s Summary) drawNights(target scene.RenderTarget) {
	const pitch, line = 50, 128
	for number := 1; number <= siege.LastNight; number++ {
		at, radius := mathutil.Vector{X: pitch*float64(number) - 5, Y: line}, 15.0
		if siege.NightOf(number).Boss != nil {
			radius = 21
		}
		color, ink := art.Line, art.Muted
		if number <= s.Run.Nights {
			color, ink = art.Good, art.Deep
		} else if number == s.Run.Nights+1 {
			target.DrawShape(scene.Disc.At(at, radius, art.Danger))
			target.DrawText(art.Strong("×", at.X, at.Y, scene.White).Sized(26).Aligned(scene.Centered))
			continue
		}
		target.DrawShape(scene.Disc.At(at, radius, color))
		target.DrawText(art.Strong(fmt.Sprint(number), at.X, at.Y, ink).Sized(16).Aligned(scene.Centered))
	}
}

func (s Summary) drawUpgrades(target scene.RenderTarget) {
	const columns = 3
	if len(s.Run.Upgrades) == 0 {
		advice := art.Body("Hold one night to earn your first upgrade.", summaryWidth/2, 208)
		target.DrawText(advice.Colored(art.Muted).Aligned(scene.Centered))
	}
	for index, upgrade := range s.Run.Owned() {
		at := mathutil.Vector{X: 46 + 200*float64(index%columns), Y: 190 + 38*float64(index/columns)}
		upgrade.Card().DrawBadge(target, at, 17)
		target.DrawText(art.Body(titleOf(upgrade, s.Run.Level(upgrade)), at.X+24, at.Y).Sized(18).Within(155))
	}
}

// drawMedals draws under the two rows that a campaign's upgrades need.
func (s Summary) drawMedals(target scene.RenderTarget) {
	var titles []string
	for _, id := range s.Run.Campaign.Medals {
		titles = append(titles, siege.MedalNamed(id).Title)
	}
	if titles != nil {
		target.DrawShape(medalFigure.At(mathutil.Vector{X: 46, Y: 271}, 16, art.Warm))
		ui.Wrap(art.Small(strings.Join(titles, ", "), 70, 271, art.Warm).Sized(16), 550, 19).Centered().Draw(target)
	}
}

// drawGoal shows what to try for next.
func (s Summary) drawGoal(target scene.RenderTarget) {
	goal, exists := s.Unlocks.Goal()
	if !exists {
		return
	}
	area := mathutil.Rect{X: 20, Y: 302, Width: summaryWidth - 40, Height: 106}
	left, right := area.X+16, area.X+area.Width-16
	art.DrawFrame(target, area, 2, art.Accent)
	target.DrawText(art.Strong("Try next: "+goal.Title, left, area.Y+22, art.Accent).Sized(21))
	target.DrawText(art.Body(goal.Task, left, area.Y+52).Within(right - left))
	if goal.Opens != "" {
		target.DrawText(art.Small("Opens "+goal.Opens, right, area.Y+23, art.Good).Sized(17).Aligned(scene.Right))
	}
	if goal.Words != "" {
		art.DrawBar(target, mathutil.Rect{X: left, Y: area.Y + 79, Width: 230, Height: 10}, goal.Share, art.Accent)
		target.DrawText(art.Small("This run: "+goal.Words, left+244, area.Y+84, art.Muted).Sized(17))
	}
}
