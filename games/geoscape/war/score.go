package war

const (
	pointsPerDay     = 100
	pointsPerHit     = 10 // a saucer shot down, or a saucer or a wreck bombed
	pointsPerSalvage = 20
	pointsPerCapture = 60
	pointsPerProject = 200
)

// ScoreLine is one thing that earns points.
type ScoreLine struct {
	What        string
	Count, Each int
}

// Points returns what the line earns.
func (l ScoreLine) Points() int { return l.Count * l.Each }

// Score is the points of a war, and what they are for.
type Score struct {
	Lines   [5]ScoreLine
	Victory int // for the countries that stand after a win
}

// Total returns all the points.
func (s Score) Total() int {
	total := s.Victory
	for _, line := range s.Lines {
		total += line.Points()
	}
	return total
}

// Score returns the score so far.
func (w *War) Score() Score {
	tally, daysToSpare := w.Sorties.Tally, 0
	score := Score{Lines: [...]ScoreLine{
		{"Whole days survived", w.Clock.Ticks / DayTicks, pointsPerDay},
		{"Shot down", tally.ShotDown, pointsPerHit},
		{"Bombed", tally.Bombed, pointsPerHit},
		{"Salvaged", tally.Salvaged, pointsPerSalvage},
		{"Captured", w.Sorties.Captured, pointsPerCapture},
	}}
	if w.Won() {
		nations := len(w.Nations.List)
		score.Victory = w.Rules.victoryPoints * (nations - w.Nations.Collapsed()) / nations
		daysToSpare = w.Rules.Days - w.Clock.Day()
	}
	if w.Rules.IsWarMode { // in which a quick win is the better one
		score.Lines[0] = ScoreLine{"Research projects", len(w.Lab.Done), pointsPerProject}
		score.Lines[1] = ScoreLine{"Shot down or bombed", tally.ShotDown + tally.Bombed, pointsPerHit}
		score.Lines[2] = ScoreLine{"Days to spare (for a win)", daysToSpare, pointsPerDay}
	}
	return score
}
