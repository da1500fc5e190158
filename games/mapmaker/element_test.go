package mapmaker

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// rows writes a shape as newShape reads it.
func (s shape) rows() string {
	first, last := s.bounds()
	var text strings.Builder
	for row := first.Row; row <= last.Row; row++ {
		text.WriteString("/")
		for column := first.Column; column <= last.Column; column++ {
			if slices.Contains(s, Cell{row, column}) {
				text.WriteString("1")
			} else {
				text.WriteString("0")
			}
		}
	}
	return text.String()[1:]
}

func (e element) String() string {
	return fmt.Sprintf("%s %d %s", e.terrain.look().name, e.time, e.shape.rows())
}

func TestTheDeckDealsAllSixteenAndIsReshuffled(t *testing.T) {
	want := []string{
		"Farm 1 010/111/010", "Farm 1 110/011", "Farm 2 111/001", "Farm 2 111/010",
		"Forest 1 110/011", "Forest 2 110/011", "Forest 2 110/011/001", "Forest 2 111/001",
		"Town 1 11/10", "Town 1 111/110", "Town 2 111", "Town 2 111/010",
		"Water 2 100/111/100", "Water 2 11/11", "Water 2 111", "Water 2 111/100/100",
	}
	cards := deck{random: rand.New(rand.NewPCG(1, 1))}
	var before []string
	for range 3 {
		var dealt []string
		for range want {
			dealt = append(dealt, cards.deal().String())
		}
		if !slices.Equal(slices.Sorted(slices.Values(dealt)), want) || slices.Equal(dealt, before) {
			t.Fatalf("dealt %q after %q", dealt, before)
		}
		before = dealt
	}
}

func TestPosesFollowWhatThePlayerSees(t *testing.T) {
	var start Pose
	for _, test := range []struct {
		pose Pose
		want string
	}{
		{start.turned(1), "01/01/11"},
		{start.turned(-1), "11/10/10"},
		{start.mirrored(), "111/100"},
		{start.turned(1).mirrored(), "10/10/11"},
		{start.mirrored().turned(1), "11/01/01"},
		{start.turned(2).turned(2).mirrored().mirrored(), "111/001"},
	} {
		if got := newShape("111/001").posed(test.pose).rows(); got != test.want {
			t.Errorf("%+v gives %s, want %s", test.pose, got, test.want)
		}
	}
}
