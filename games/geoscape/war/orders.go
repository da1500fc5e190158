package war

import (
	"slices"

	"missile-command/games/geoscape/war/research"
	"missile-command/mathutil"
)

// These are all the orders that a player can give. One that the rules forbid
// does nothing. The Obstacle method that it names says why, in words for the player.

// SetPace chooses how fast the war runs.
func (w *War) SetPace(pace Pace) { w.Pace = min(max(pace, Stopped), Fast) }

// SetManual chooses whether craft wait for orders, or launch by themselves.
func (w *War) SetManual(isManual bool) { w.Dispatcher.Manual = isManual }

// Build founds a base and returns it, or nil. See [Bases.Obstacle] and [Bases.SiteObstacle].
func (w *War) Build(place mathutil.Vector) *Base {
	if w.Bases.Obstacle() != "" || w.Bases.SiteObstacle(place) != "" {
		return nil
	}
	return w.Bases.found(place)
}

// BuildAnywhere is [War.Build] on land that is chosen at random.
func (w *War) BuildAnywhere() *Base {
	return w.Build(PlaceOf(w.Nations.World.RandomLand(w.dice.Rand)))
}

// Buy buys an item for a base. See [Bases.ItemObstacle].
func (w *War) Buy(base *Base, item Item) {
	if w.Bases.ItemObstacle(base, item) == "" {
		w.Bases.buy(base, item)
	}
}

// Send sends the nearest ready craft of a kind to attack a saucer. See [Dispatcher.SortieObstacle].
func (w *War) Send(kind Item, saucer *Saucer) {
	if kind.Attacks(saucer) && w.Dispatcher.SortieObstacle(saucer, kind) == "" {
		w.Dispatcher.send(kind, saucer)
	}
}

// Capture sends a troop lander to a landed saucer, and recalls the bombers that
// would destroy it. See [Dispatcher.CaptureObstacle].
func (w *War) Capture(saucer *Saucer) {
	if Lander.Captures(saucer) && w.Dispatcher.CaptureObstacle(saucer) == "" {
		w.Recall(saucer)
		w.Dispatcher.send(Lander, saucer)
	}
}

// Recall sends home every craft that is after a saucer.
func (w *War) Recall(saucer *Saucer) { w.Units.callOffCraft(saucer) }

// Research begins a project. See [research.Lab.Obstacle].
func (w *War) Research(project research.Project) {
	if w.Lab.Obstacle(project) == "" {
		w.Lab.Begin(project)
	}
}

// AttackMothership begins the last battle, which the player must fight. See [Attacks.FinalObstacle].
func (w *War) AttackMothership() {
	if w.Attacks.Current == nil && w.Attacks.FinalObstacle() == "" {
		w.Attacks.beginFinal()
	}
}

// Defend answers who is to fight an attack: the player, or the base's gunners.
func (w *War) Defend(byPlayer bool) {
	if w.Attacks.IsIn(Asking) {
		w.Attacks.Current.fight(byPlayer)
	}
}

// Fire fires a tower, in a battle that the player fights.
func (w *War) Fire(at mathutil.Vector) {
	if w.Attacks.IsIn(Defending) {
		w.Attacks.Current.Battle.Fire(at)
	}
}

// UpdateAttack advances an attack by one of the program's ticks, and turns the towers towards aim.
func (w *War) UpdateAttack(aim mathutil.Vector) { w.Attacks.update(aim) }

// EndAttack goes back to the war once a battle has its result. Without this order, that happens after [ResultTicks].
func (w *War) EndAttack() {
	if w.Attacks.IsIn(Reporting) {
		w.Attacks.settle()
	}
}

// WaitForPlayer keeps the question and the result of the current attack open until they are answered.
func (w *War) WaitForPlayer() {
	if w.Attacks.Current != nil {
		w.Attacks.Current.Waits = true
	}
}

// MostLessons is the highest number that a lesson can have.
const MostLessons = 99

// NoteLesson puts in the save that the player has had a lesson. Lessons are numbered from 1.
func (w *War) NoteLesson(number int) {
	if number >= 1 && number <= MostLessons && !slices.Contains(w.Lessons, number) {
		w.Lessons = append(w.Lessons, number)
	}
}
