// Package research is the war's laboratory, which turns alien supplies into better weapons and a way to win.
//
// A new project needs a name and an entry of [Catalogue] here. What it does is in war/upgrades.go.
package research

import (
	"fmt"
	"slices"
)

// Project is something to research, by the name that a save gives it.
type Project string

// The projects.
const (
	Guidance Project = "guidance"
	Plasma   Project = "plasma"
	Alloys   Project = "alloys"
	Loaders  Project = "loaders"
	Sensors  Project = "sensors"
	Hover    Project = "hover"
	Signals  Project = "signals"
	Orbit    Project = "orbit"
)

// Entry describes a project to the player.
type Entry struct {
	Project Project
	Name    string
	Text    string // what it will do
	Finding string // what the laboratory has learnt, which is told when the project is done
}

// Catalogue returns all projects, in the order of the screen.
func Catalogue() []Entry {
	return []Entry{
		{
			Guidance, "Guided missiles", "Interceptors hit more often. Towers fire faster missiles.",
			"Every saucer's engine hums on the same note. Our missiles now listen for it, and follow.",
		},
		{
			Plasma, "Plasma warheads", "Every hit does more damage. The towers' blasts are wider.",
			"Their fuel is a drop of a star, held in a magnetic bottle. We have learnt how to break the bottle.",
		},
		{
			Alloys, "Alien alloys", "Interceptors have more armour. A shield stops three hits on a base.",
			"The hull was grown, like a shell. A piece of it went on growing in our laboratory, over a wing.",
		},
		{
			Loaders, "Rapid loaders", "Craft are ready again sooner. Towers cool faster.",
			"We found no seats in the wrecks. Machines fly them and load them, and now they load for us.",
		},
		{
			Sensors, "Ground sensors", "Forest, mountain and alien land no longer hide saucers.",
			"A landed saucer drills. Trees and rock can hide it from radar, but the ground carries the sound.",
		},
		{
			Hover, "Hover troops", "Troop landers fly faster, and no terrain slows their work.",
			"A ring under each saucer pushes the planet away. A small one is enough to carry a squad.",
		},
		{
			Signals, "Alien signals", "Needed to win. It also makes every radar find saucers sooner.",
			"The saucers never speak to each other. They all listen to one voice, and it comes from above.",
		},
		{
			Orbit, "The mothership's orbit", "Needed to win. It comes after Alien signals and two more.",
			"It has been hiding behind the moon. It comes down low to give orders, and then our towers can reach it.",
		},
	}
}

const (
	beforeOrbit = 3 // projects
	// Days is how long a project takes.
	Days = 3
)

// Lab works on one project at a time. It is saved as it is.
type Lab struct {
	Supplies int       `json:"supplies"`
	Done     []Project `json:"done"`
	Current  Project   `json:"current"`  // or ""
	Progress int       `json:"progress"` // of the current one, in the war's ticks
}

// Has reports whether a project is done.
func (l *Lab) Has(project Project) bool { return slices.Contains(l.Done, project) }

// Price returns the supplies that the next project costs. Each costs more than
// the one before it, whichever they are. So a war pays for only some of them.
func (l *Lab) Price() int {
	prices := [...]int{6, 12, 24, 40, 64, 100, 150, 220}
	return prices[min(l.begun(), len(prices)-1)]
}

// Missing returns how many more supplies the next project needs. It is 0 too if all have been begun.
func (l *Lab) Missing() int {
	if l.begun() == len(Catalogue()) {
		return 0
	}
	return max(l.Price()-l.Supplies, 0)
}

func (l *Lab) begun() int {
	if l.Current != "" {
		return len(l.Done) + 1
	}
	return len(l.Done)
}

// Obstacle says why a project cannot begin now, or is "".
func (l *Lab) Obstacle(project Project) string {
	switch {
	case l.Has(project):
		return "It is done"
	case l.Current != "":
		return "The laboratory works on one project at a time"
	case project == Orbit && !l.AllowsOrbit():
		return "It needs Alien signals and two other projects first"
	case l.Supplies < l.Price():
		return "Not enough supplies"
	default:
		return ""
	}
}

// AllowsOrbit reports whether all is done that must come before the last project.
func (l *Lab) AllowsOrbit() bool { return l.Has(Signals) && len(l.Done) >= beforeOrbit }

// CanBegin reports whether any project can begin now.
func (l *Lab) CanBegin() bool {
	return slices.ContainsFunc(Catalogue(), func(entry Entry) bool { return l.Obstacle(entry.Project) == "" })
}

// Begin pays for a project that has no obstacle.
func (l *Lab) Begin(project Project) {
	l.Supplies -= l.Price()
	l.Current, l.Progress = project, 0
}

// Work advances by one tick, and reports whether that has finished a project.
func (l *Lab) Work(ticksPerDay int) bool {
	if l.Current == "" {
		return false
	}
	l.Progress++
	if l.Progress < Days*ticksPerDay {
		return false
	}
	l.Done, l.Current, l.Progress = append(l.Done, l.Current), "", 0
	return true
}

// Describe returns a project's entry, which is empty if there is no such project.
func (p Project) Describe() Entry {
	for _, entry := range Catalogue() {
		if entry.Project == p {
			return entry
		}
	}
	return Entry{}
}

// Check names a project that no laboratory can hold.
func (l *Lab) Check() error {
	begun := slices.Clone(l.Done)
	if l.Current != "" {
		begun = append(begun, l.Current)
	}
	for index, project := range begun {
		if project.Describe().Name == "" || slices.Contains(begun[:index], project) {
			return fmt.Errorf("the project %.30q is unknown, or is there twice", project)
		}
	}
	return nil
}
