package siege

// tempo slows all enemies and bosses down together.
type tempo struct {
	powers   *Powers
	isLesson bool // the night's newcomer has the sky to itself
}

// pace is the share of their speed that they have now.
func (t *tempo) pace() float64 {
	const stasisPace, lessonPace = 0.45, 0.7
	switch {
	case t.powers.Left(Stasis) > 0:
		return stasisPace
	case t.isLesson:
		return lessonPace
	default:
		return 1
	}
}
