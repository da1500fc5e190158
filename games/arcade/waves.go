package arcade

const (
	topSpeed          = 60 // units a second
	highestMultiplier = 6
	firstFlierWave    = 2
	firstClimbingWave = 9 // from which a smart bomb may steer upwards
)

// wave is the number of a wave, from 1. Its methods are the 1980 tables.
type wave int

// column returns the wave's entry in a row that begins at wave first. The last
// entry holds for all later waves.
func column[T int | float64](w, first wave, row ...T) T {
	return row[min(max(int(w-first), 0), len(row)-1)]
}

func (w wave) warheads() int {
	return column(w, 1, 12, 15, 18, 12, 16, 14, 17, 10, 13, 16, 19, 12, 14, 16, 18, 14, 16, 18, 20)
}

func (w wave) smartBombs() int {
	return column(w, 1, 0, 0, 0, 0, 0, 1, 1, 2, 3, 4, 4, 5, 5, 6, 6, 7)
}

// speed is that of warheads and smart bombs, in units a second.
func (w wave) speed() float64 {
	return column(w, 1, 10.3, 15.5, 21.8, 29.5, 36.9, 43.6, 48, 53.3, 56.5, 57.7, 58.6, 59.1, 59.5, 59.8, topSpeed)
}

// ceiling is the height that every weapon must be down to before another is launched.
func (w wave) ceiling() float64 {
	return max(180, 202-2*float64(w))
}

func (w wave) ticksBeforeFlier() int {
	return column(w, firstFlierWave, 240, 160, 128, 128, 96, 64, 32)
}

// volleyGap is how far a flier travels between two volleys.
func (w wave) volleyGap() float64 {
	return column[float64](w, firstFlierWave, 128, 96, 64, 48, 32, 32, 16)
}

func (w wave) lowestFlier() int {
	return column(w, firstFlierWave, 148, 148, 132, 132, 100)
}

func (w wave) multiplier() int {
	return min(highestMultiplier, int(w+1)/2)
}
