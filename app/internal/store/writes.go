package store

import (
	"fmt"
	"slices"

	"missile-command/internal/storage"
	"missile-command/scene"
)

const ticksBetweenTries = scene.TicksPerSecond / 2

// writeQueue holds back the writing of a file that another program has locked, so
// that the game does not freeze while it waits.
type writeQueue struct {
	notify  func(string)
	waiting []write
	ticks   int
}

type write struct {
	path string
	run  func()
}

// whenFree runs a write now if it can, and otherwise later, in order.
func (w *writeQueue) whenFree(path string, run func()) {
	if !w.mustWait(path) {
		run()
		return
	}
	if !w.isWaiting(path) {
		w.notify(fmt.Sprintf("Another program has locked %s. It will be written when it is free.", path))
	}
	w.waiting = append(w.waiting, write{path, run})
}

// after runs next once the writes that are waiting for a file are done.
func (w *writeQueue) after(path string, next func()) {
	if w.isWaiting(path) {
		w.waiting = append(w.waiting, write{path, next})
	} else {
		next()
	}
}

func (w *writeQueue) mustWait(path string) bool { return w.isWaiting(path) || storage.Busy(path) }

func (w *writeQueue) isWaiting(path string) bool {
	return slices.ContainsFunc(w.waiting, func(other write) bool { return other.path == path })
}

// update now and then runs the writes whose files are free again, and reports whether there were any.
func (w *writeQueue) update() bool {
	w.ticks++
	if w.ticks%ticksBetweenTries != 0 {
		return false
	}
	waiting := w.waiting
	w.waiting = nil
	for _, next := range waiting {
		if w.mustWait(next.path) {
			w.waiting = append(w.waiting, next)
		} else {
			next.run()
		}
	}
	return len(w.waiting) < len(waiting)
}

// flush runs every write. Each waits a few seconds for its lock, and says so if it fails.
func (w *writeQueue) flush() {
	for _, next := range w.waiting {
		next.run()
	}
	w.waiting = nil
}
