package mapmaker

// The year has four seasons of equal length, and a mission is dealt for each.
const (
	SeasonCount = 4
	seasonTime  = 7
	yearTime    = SeasonCount * seasonTime
)

// missionLetters names the dealt missions, in order.
const missionLetters = "ABCD"

// Season is a quarter of the year, from 0 for spring to 3 for winter.
type Season int

// String returns the season's name.
func (s Season) String() string {
	return [...]string{"Spring", "Summer", "Autumn", "Winter"}[s]
}

// Missions returns the indexes of the two dealt missions that the season scores.
func (s Season) Missions() [2]int {
	return [...]int{int(s), (int(s) + 1) % SeasonCount}
}

func (s Season) scores(mission int) bool {
	return s.Missions()[0] == mission || s.Missions()[1] == mission
}

// end returns the total time at which the season ends.
func (s Season) end() int { return (int(s) + 1) * seasonTime }

// Points are what a season earned, or what it or a move would earn.
type Points struct {
	Missions  [SeasonCount]int // A to D
	Mountains int
}

// Total returns all the points together.
func (p Points) Total() int {
	total := p.Mountains
	for _, points := range p.Missions {
		total += points
	}
	return total
}

// in returns only the points that count in season.
func (p Points) in(season Season) Points {
	for mission := range p.Missions {
		if !season.scores(mission) {
			p.Missions[mission] = 0
		}
	}
	return p
}

func (p Points) minus(other Points) Points {
	for mission := range p.Missions {
		p.Missions[mission] -= other.Missions[mission]
	}
	p.Mountains -= other.Mountains
	return p
}

// Worth returns what each dealt mission would give for board, and how many of
// its encircled mountains have not been paid for yet.
func (g *Game) Worth(board Board) Points {
	worth := Points{Mountains: board.EncircledMountains() - g.Earned().Mountains}
	for index, mission := range g.missions {
		worth.Missions[index] = mission.Score(board)
	}
	return worth
}

// Season returns the season that is being played. After the end it is winter.
func (g *Game) Season() Season {
	return Season(min(len(g.results), SeasonCount-1))
}

// Earned returns the sum of the results.
func (g *Game) Earned() Points {
	var earned Points
	for _, result := range g.results {
		earned.Mountains += result.Mountains
		for mission, points := range result.Missions {
			earned.Missions[mission] += points
		}
	}
	return earned
}

// missionTitle returns the letter and the title of a dealt mission.
func (g *Game) missionTitle(index int) (letter, title string) {
	return missionLetters[index : index+1], g.missions[index].title
}

// spend lets time pass, and scores the season if that ends it. What an element
// overruns is taken from the next season.
func (g *Game) spend(time int) {
	g.time += time
	season := g.Season()
	if g.time < season.end() {
		return
	}
	result := g.Worth(g.board).in(season)
	g.results = append(g.results, result)
	g.seasonIsNews = true
	g.report(Happening{Kind: SeasonEnded, Position: scoreRow(season).Center(), Points: result.Total()})
}

// yearIsOver reports whether winter has been scored.
func (g *Game) yearIsOver() bool { return len(g.results) == SeasonCount }
