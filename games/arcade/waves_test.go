package arcade

import (
	"fmt"
	"testing"
)

func TestWavesFollowThe1980Table(t *testing.T) {
	for _, want := range []struct {
		wave            wave
		warheads, bombs int
		speed, ceiling  float64
		multiplier      int
	}{
		{1, 12, 0, 10.3, 200, 1}, {2, 15, 0, 15.5, 198, 1}, {3, 18, 0, 21.8, 196, 2}, {4, 12, 0, 29.5, 194, 2},
		{5, 16, 0, 36.9, 192, 3}, {6, 14, 1, 43.6, 190, 3}, {7, 17, 1, 48, 188, 4}, {8, 10, 2, 53.3, 186, 4},
		{9, 13, 3, 56.5, 184, 5}, {10, 16, 4, 57.7, 182, 5}, {11, 19, 4, 58.6, 180, 6}, {12, 12, 5, 59.1, 180, 6},
		{13, 14, 5, 59.5, 180, 6}, {14, 16, 6, 59.8, 180, 6}, {15, 18, 6, 60, 180, 6}, {16, 14, 7, 60, 180, 6},
		{17, 16, 7, 60, 180, 6}, {18, 18, 7, 60, 180, 6}, {19, 20, 7, 60, 180, 6}, {20, 20, 7, 60, 180, 6},
		{300, 20, 7, 60, 180, 6},
	} {
		got, w := want, want.wave
		got.warheads, got.bombs, got.speed, got.ceiling, got.multiplier = w.warheads(), w.smartBombs(), w.speed(), w.ceiling(), w.multiplier()
		expect(t, "wave", got, want)
	}
}

func TestFliersFollowThe1980Table(t *testing.T) {
	for _, want := range []struct {
		wave   wave
		ticks  int
		gap    float64
		lowest int
	}{
		{2, 240, 128, 148}, {3, 160, 96, 148}, {4, 128, 64, 132}, {5, 128, 48, 132},
		{6, 96, 32, 100}, {7, 64, 32, 100}, {8, 32, 16, 100}, {30, 32, 16, 100},
	} {
		got := want
		got.ticks, got.gap, got.lowest = want.wave.ticksBeforeFlier(), want.wave.volleyGap(), want.wave.lowestFlier()
		expect(t, "flier", got, want)
	}
}

func TestColoursChangeEveryTwoWavesAndRepeatAfterTwenty(t *testing.T) {
	seen := map[Scheme]bool{}
	for w := wave(1); w <= 20; w += 2 {
		seen[w.scheme()] = true
		expect(t, fmt.Sprint("the wave after ", w), (w + 1).scheme(), w.scheme())
		expect(t, fmt.Sprint("twenty waves after ", w), (w + 20).scheme(), w.scheme())
	}
	expect(t, "schemes", len(seen), 10)
}

func TestSitesStandWhereTheyDidIn1980(t *testing.T) {
	r := newQuietRig(1)
	for index, x := range []float64{44, 71, 95, 148, 180, 208} {
		at := r.cities[index].Position()
		if at.X != x || heightOf(at) < 16 || heightOf(at) > 21 {
			t.Errorf("city %d is at x %v, height %v", index, at.X, heightOf(at))
		}
	}
	for index, x := range []float64{20, 123, 240} {
		expect(t, "base", r.bases[index].Position(), At(x, 22))
	}
}
