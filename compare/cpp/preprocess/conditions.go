package preprocess

// side is the state of one #if.
type side int

const (
	waiting side = iota // none of its sides has been taken yet
	taken
	finished // an earlier side was taken, or the whole #if is switched off
)

// conditions has a state for each #if that is open, the innermost last.
type conditions []side

func (c conditions) isOn() bool { return len(c) == 0 || c[len(c)-1] == taken }

// step obeys #if, #else and their kin, and reports whether the directive was one of them.
func (c *conditions) step(directive string, holds func() bool) bool {
	switch directive {
	case "if", "ifdef", "ifndef":
		if c.isOn() {
			*c = append(*c, waiting)
		} else {
			*c = append(*c, finished)
		}
		c.nextSide(holds)
	case "elif", "elifdef", "elifndef":
		c.nextSide(holds)
	case "else":
		c.nextSide(func() bool { return true })
	case "endif":
		*c = (*c)[:max(len(*c)-1, 0)]
	default:
		return false
	}
	return true
}

func (c *conditions) nextSide(holds func() bool) {
	if len(*c) == 0 {
		return
	}
	if state := &(*c)[len(*c)-1]; *state != waiting {
		*state = finished
	} else if holds() {
		*state = taken
	}
}
