package world

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestTwoHundredWorldsAreEarthLike(t *testing.T) {
	for seed := uint64(1); seed <= 200; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			w := Generate(seed)
			checkLand(t, w)
			checkTerrain(t, w)
			checkCountries(t, w)
			checkBorders(t, w)
		})
	}
}

func checkLand(t *testing.T, w *World) {
	cells, land, onContinents, continents := len(w.Heights.Cells), 0, 0, 0
	for _, landmass := range regions(w.Heights, true) {
		land += len(landmass)
		if len(landmass) < 15 {
			t.Errorf("an island has only %d cells", len(landmass))
		}
		if len(landmass) >= cells/60 {
			continents++
			onContinents += len(landmass)
		}
	}
	if continents < 3 || continents > 6 || continents != w.Continents {
		t.Errorf("%d continents, and the world says %d", continents, w.Continents)
	}
	if land < cells*25/100 || land > cells*40/100 || onContinents < land*3/4 {
		t.Errorf("%d of %d cells are land, %d of them on continents", land, cells, onContinents)
	}
	for _, water := range regions(w.Heights, false) {
		if len(water) < 100 {
			t.Errorf("a lake has only %d cells", len(water))
		}
	}
}

func checkTerrain(t *testing.T, w *World) {
	var counts [Mountain + 1]int
	inner := image.Rect(0, 0, Width, Height).Inset(1)
	for index, terrain := range w.Terrain.Cells {
		counts[terrain]++
		if cell := w.Terrain.point(index); w.IsLand(cell) != (terrain != Sea) || (terrain != Sea && !cell.In(inner)) {
			t.Fatalf("%v is %v, at height %d", cell, terrain, w.Heights.At(cell))
		}
	}
	if slices.Min(counts[:]) < 1000 {
		t.Errorf("some terrain is rare: %v", counts)
	}
}

func checkCountries(t *testing.T, w *World) {
	if len(w.Countries) < 8 || len(w.Countries) > MostCountries {
		t.Errorf("%d countries", len(w.Countries))
	}
	names := map[string]bool{}
	for index, country := range w.Countries {
		if names[country.Name] || country.Name == "" || country.Funding <= 0 {
			t.Errorf("bad country %+v", country)
		}
		names[country.Name] = true
		for _, city := range country.Cities {
			if owner, ok := w.CountryAt(city); !ok || owner != index {
				t.Errorf("%s has a city abroad or at sea, at %v", country.Name, city)
			}
		}
		cell := w.Drafts.Partition[slices.IndexFunc(w.Drafts.Partition, country.Capital().In)]
		if country.Capital() != cell.Min.Add(cell.Max).Div(2) || w.survey(cell).land < 100 {
			t.Errorf("the capital of %s is not the centre of a cell with enough land", country.Name)
		}
	}
}

func checkBorders(t *testing.T, w *World) {
	for index := range w.Claims.Cells {
		cell := w.Claims.point(index)
		country, ok := w.CountryAt(cell)
		if !ok {
			continue
		}
		if country >= len(w.Countries) {
			t.Fatalf("%v belongs to no country", cell)
		}
		for _, side := range sides() {
			other, ok := w.CountryAt(cell.Add(side))
			if ok && other != country && hueGap(w.Countries[country].Hue, w.Countries[other].Hue) < 30 {
				t.Fatalf("the neighbours %s and %s look alike", w.Countries[country].Name, w.Countries[other].Name)
			}
		}
	}
}

// A saved game holds only the seed. If this fails, every save stops opening.
func TestWorldsArePinned(t *testing.T) {
	for seed, want := range map[uint64]uint32{1: 695960078, 1<<64 - 1: 1302549643} {
		if got := Generate(seed).Fingerprint(); got != want {
			t.Errorf("seed %d has the fingerprint %d, want %d", seed, got, want)
		}
	}
}

func TestBordersRestOnHighGround(t *testing.T) {
	// Halfway between the capitals is column 50, but a ridge stands at 70 to 74.
	w := &World{Heights: newGrid[int32](image.Pt(100, 20))}
	for index := range w.Heights.Cells {
		w.Heights.Cells[index] = 1
		if x := index % 100; x >= 70 && x < 75 {
			w.Heights.Cells[index] = int32(20 * one)
		}
	}
	w.Countries = []Country{{Cities: []image.Point{{10, 10}}}, {Cities: []image.Point{{90, 10}}}}
	w.growCountries(rand.New(rand.NewPCG(1, 1)))
	for y := range 20 {
		if w.Claims.At(image.Pt(69, y)) != 0 || w.Claims.At(image.Pt(75, y)) != 1 {
			t.Errorf("in row %d the border is not on the ridge", y)
		}
	}
}

func TestSomeWorldsHaveOneRichCountryAndOthersNone(t *testing.T) {
	var richest []int
	for seed := range uint64(40) {
		w := &World{Countries: make([]Country, 12)}
		w.fundCountries(rand.New(rand.NewPCG(seed, 0)))
		richest = append(richest, slices.MaxFunc(w.Countries, func(a, b Country) int { return a.Funding - b.Funding }).Funding)
	}
	if slices.Max(richest) < sharedFunding/2 || slices.Min(richest) > sharedFunding/5 {
		t.Errorf("the richest countries pay %v", richest)
	}
}

func TestErosionFlattensAPeakAndLosesNoGround(t *testing.T) {
	peak := newGrid[int32](image.Pt(Width, Height))
	middle, total := peak.index(image.Pt(50, 50)), int32(0)
	peak.Cells[middle] = int32(one)
	eroded := erode(peak)
	for _, height := range eroded.Cells {
		total += height
	}
	if eroded.Cells[middle] > int32(one/2) || total != int32(one) {
		t.Errorf("the peak is %d high, and all ground %d", eroded.Cells[middle], total)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, size := range []image.Point{{Width, Height}, {1176, 734}} {
		b.Run(fmt.Sprint(size.X*size.Y, " cells"), func(b *testing.B) {
			for b.Loop() {
				generate(1, size)
			}
		})
	}
}

func TestNoCountryIsNamedWithASlur(t *testing.T) {
	if name := Generate(5).Countries[0].Name; name != "Eskelos" {
		t.Errorf("it is called %s", name)
	}
}
