// Package scene holds what every game here is built from: the course's Scene
// and SceneObject, and the counterparts of sf::Drawable, sf::RenderTarget,
// sf::Event and sf::Clock. It knows no game and no graphics library.
//
// Start with this file. Those named toolbox_ are for the further games and for
// speed, and the course's game can be read without them.
package scene

import (
	"reflect"
)

// SceneObject is anything that lives in a [Scene].
type SceneObject interface {
	Drawable
	// Update advances the object by one step of the given length.
	Update(seconds float64)
	// Alive reports whether the object still belongs in the scene.
	Alive() bool
}

// Scene keeps all of a game's objects in one container, in the order they
// were added. The zero value is an empty scene.
type Scene struct {
	objects []SceneObject
	pools   map[reflect.Type]*pool
}

// Add puts object last in the scene. An object added during an update gets
// its own first update in the next one.
func (s *Scene) Add(object SceneObject) {
	s.objects = append(s.objects, object)
}

// Update advances every living object, and then removes the dead ones.
func (s *Scene) Update(seconds float64) {
	for _, object := range s.objects {
		if object.Alive() {
			object.Update(seconds)
		}
	}
	s.sweep()
}

// Draw draws every living object, the newest on top.
func (s *Scene) Draw(target RenderTarget) {
	for _, object := range s.objects {
		if object.Alive() {
			object.Draw(target)
		}
	}
}

// sweep is the only place that removes objects, so no loop over the scene
// ever has the slice shifted under it.
func (s *Scene) sweep() {
	living := s.objects[:0]
	for _, object := range s.objects {
		if object.Alive() {
			living = append(living, object)
		} else {
			s.retire(object)
		}
	}
	clear(s.objects[len(living):])
	s.objects = living
}
