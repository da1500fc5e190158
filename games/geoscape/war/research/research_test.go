package research

import "testing"

const ticksPerDay = 10

func TestOrbitNeedsSignalsAndTwoOtherProjects(t *testing.T) {
	for _, test := range []struct {
		done   []Project
		isOpen bool
	}{
		{nil, false},
		{[]Project{Signals}, false},
		{[]Project{Signals, Plasma}, false},
		{[]Project{Guidance, Plasma, Alloys, Hover}, false},
		{[]Project{Signals, Plasma, Hover}, true},
		{[]Project{Sensors, Loaders, Signals}, true},
	} {
		lab := Lab{Supplies: 1000, Done: test.done}
		if obstacle := lab.Obstacle(Orbit); (obstacle == "") != test.isOpen {
			t.Errorf("after %v the obstacle is %q", test.done, obstacle)
		}
	}
}

func TestNoOtherProjectNeedsAnother(t *testing.T) {
	for _, entry := range Catalogue() {
		lab := Lab{Supplies: 6}
		if obstacle := lab.Obstacle(entry.Project); entry.Project != Orbit && obstacle != "" {
			t.Errorf("%s: %s", entry.Name, obstacle)
		}
	}
}

func TestEachProjectCostsMoreThanTheLast(t *testing.T) {
	lab := Lab{Supplies: 1000}
	for index, price := range []int{6, 12, 24, 40, 64, 100, 150, 220} {
		before := lab.Supplies
		if lab.Begin(Catalogue()[index].Project); before-lab.Supplies != price {
			t.Errorf("project %d cost %d, want %d", index+1, before-lab.Supplies, price)
		}
		for range Days * ticksPerDay {
			lab.Work(ticksPerDay)
		}
	}
}

func TestThePriceRisesAsSoonAsAProjectBegins(t *testing.T) {
	if lab := (Lab{Current: Plasma}); lab.Price() != 12 {
		t.Errorf("the next costs %d", lab.Price())
	}
}

func TestAProjectNeedsItsWholePrice(t *testing.T) {
	for supplies, want := range map[int]string{5: "Not enough supplies", 6: ""} {
		if lab := (Lab{Supplies: supplies}); lab.Obstacle(Plasma) != want || lab.CanBegin() != (want == "") {
			t.Errorf("with %d: %q, and CanBegin is %t", supplies, lab.Obstacle(Plasma), lab.CanBegin())
		}
	}
}

func TestOnlyOneProjectRunsAtATime(t *testing.T) {
	if lab := (Lab{Supplies: 1000, Current: Plasma}); lab.CanBegin() {
		t.Error("a second can begin")
	}
}

func TestNoProjectIsDoneTwice(t *testing.T) {
	if lab := (Lab{Supplies: 1000, Done: []Project{Plasma}}); lab.Obstacle(Plasma) != "It is done" {
		t.Errorf("the obstacle is %q", lab.Obstacle(Plasma))
	}
}

func TestAProjectTakesThreeDays(t *testing.T) {
	lab := Lab{Supplies: 6}
	lab.Begin(Hover)
	for tick := 1; tick <= 3*ticksPerDay; tick++ {
		if isDone := lab.Work(ticksPerDay); isDone != (tick == 3*ticksPerDay) || lab.Has(Hover) != isDone {
			t.Fatalf("at tick %d, Work says %t of %+v", tick, isDone, lab)
		}
	}
	if lab.Current != "" || lab.Progress != 0 {
		t.Errorf("it is not free again: %+v", lab)
	}
}

func TestAnIdleLaboratoryMakesNoProgress(t *testing.T) {
	var lab Lab
	if isDone := lab.Work(ticksPerDay); isDone || lab.Progress != 0 {
		t.Errorf("it is %+v", lab)
	}
}

func TestCheckRefusesAProjectThatIsUnknownOrThereTwice(t *testing.T) {
	for _, lab := range []Lab{
		{Done: []Project{"magic"}},
		{Current: "magic"},
		{Done: []Project{Plasma, Plasma}},
		{Done: []Project{Plasma}, Current: Plasma},
	} {
		if lab.Check() == nil {
			t.Errorf("%+v passes", lab)
		}
	}
	if err := (&Lab{Done: []Project{Plasma, Hover}, Current: Orbit}).Check(); err != nil {
		t.Error(err)
	}
}

// Saves hold the names. Replays hold the key or the row of a project, so a new one must come last.
func TestReleasedProjectsKeepTheirNamesAndTheirOrder(t *testing.T) {
	for index, name := range []Project{
		"guidance", "plasma", "alloys", "loaders", "sensors", "hover", "signals", "orbit",
	} {
		if got := Catalogue()[index].Project; got != name {
			t.Errorf("project %d is %q, want %q", index+1, got, name)
		}
	}
}
