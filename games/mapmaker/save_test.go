package mapmaker

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/scene"
)

func mustSave(t testing.TB, g *Game) []byte {
	t.Helper()
	data, err := g.Save()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAResumedGameGoesOnAsTheOriginalDoes(t *testing.T) {
	for seed := range uint64(8) {
		original, random := NewGame(seed, nil, nil), rand.New(rand.NewPCG(seed, 4))
		resumed := NewGame(seed, nil, nil)
		for !original.yearIsOver() {
			move := anyMove(original, random)
			for _, g := range []*Game{original, resumed} {
				g.place(move)
				g.HandleEvent(scenetest.Press("r"))
			}
			var err error
			resumed, err = Resume(mustSave(t, resumed), nil, nil)
			if err != nil {
				t.Fatal(err)
			}
			if resumed.board != original.board || resumed.time != original.time || !slices.Equal(resumed.results, original.results) ||
				!reflect.DeepEqual(resumed.hand.element, original.hand.element) || resumed.hand.move != original.hand.move ||
				!reflect.DeepEqual(resumed.deck.left, original.deck.left) {
				t.Fatalf("seed %d: the games differ after move %d", seed, original.Placed())
			}
			resumed.cursor = original.cursor // only where the element lies is saved
		}
	}
}

func TestResumingIsSilentAndStill(t *testing.T) {
	heard := 0
	g, err := Resume(mustSave(t, halfPlayed(1)), nil, func(Happening) { heard++ })
	if err != nil || heard != 0 || !g.Still() {
		t.Fatalf("error %v after %d happenings", err, heard)
	}
	if g.HandleEvent(scenetest.Press("r")); heard != 1 {
		t.Error("the listener is not attached")
	}
}

func TestResumeNamesTheDamage(t *testing.T) {
	for want, damage := range map[string]func(*saved){
		"missions are not those of its seed":  func(s *saved) { s.Seed++ },
		"map is not the one":                  func(s *saved) { s.Moves = s.Moves[:3] },
		"move 2: row 12":                      func(s *saved) { s.Moves[1].Row = 12 },
		"move 1: it has 4 turns":              func(s *saved) { s.Moves[0].Turns = 4 },
		"move 2: the element does not fit":    func(s *saved) { s.Moves[1] = s.Moves[0] },
		"move 18: it comes after the end":     func(s *saved) { s.Moves = append(s.Moves, s.Hand) },
		"the element in hand: it has -1 turn": func(s *saved) { s.Hand.Turns = -1 },
	} {
		g, random := NewGame(1, nil, nil), rand.New(rand.NewPCG(1, 5))
		for !g.yearIsOver() {
			g.place(anyMove(g, random))
		}
		var state saved
		if err := json.Unmarshal(mustSave(t, g), &state); err != nil {
			t.Fatal(err)
		}
		damage(&state)
		data, err := json.Marshal(state)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := Resume(data, nil, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for _, data := range []string{"", "null", "{}", "[]", `{"seed":-1}`} {
		if _, err := Resume([]byte(data), nil, nil); err == nil {
			t.Errorf("%q was accepted", data)
		}
	}
}

func FuzzResume(f *testing.F) {
	f.Add(mustSave(f, NewGame(1, nil, nil)))
	f.Add(mustSave(f, halfPlayed(2)))
	f.Fuzz(func(t *testing.T, data []byte) {
		g, err := Resume(data, nil, nil)
		if err != nil {
			return
		}
		for !g.yearIsOver() {
			g.Draw(scenetest.Blank{})
			g.Update(scene.Step)
			for move := range g.Moves() {
				g.place(move)
				break
			}
		}
		if _, err := Resume(mustSave(t, g), nil, nil); err != nil {
			t.Fatal(err)
		}
	})
}

func halfPlayed(seed uint64) *Game {
	g, random := NewGame(seed, nil, nil), rand.New(rand.NewPCG(seed, 3))
	for range 9 {
		g.place(anyMove(g, random))
	}
	return g
}
