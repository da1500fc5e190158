package scene

import "reflect"

// pool keeps the dead objects of one type until they are needed again.
type pool struct {
	spares []SceneObject
	reused int
}

// Spawn adds a copy of value to the scene and returns it. The copy takes the
// place on the heap of a dead object of the same type, if there is one. It
// overwrites every field, so nothing carries over from the former life.
//
// Do not keep the pointer after the object has died: it may come back as
// another. That goes for every object of a type that is ever spawned, so for a
// type that others refer to, use only [Scene.Add].
func Spawn[T any, Pointer interface {
	*T
	SceneObject
}](s *Scene, value T) Pointer {
	object, reused := s.poolOf(reflect.TypeFor[Pointer]()).take().(Pointer)
	if !reused {
		object = new(T)
	}
	*object = value
	s.Add(object)
	return object
}

// Reused returns how often [Spawn] has reused an object of the given type.
func (s *Scene) Reused(kind reflect.Type) int {
	if pool, ok := s.pools[kind]; ok {
		return pool.reused
	}
	return 0
}

func (s *Scene) poolOf(kind reflect.Type) *pool {
	if s.pools == nil {
		s.pools = map[reflect.Type]*pool{}
	}
	if s.pools[kind] == nil {
		s.pools[kind] = &pool{}
	}
	return s.pools[kind]
}

// retire keeps a dead object if its type is one that gets spawned. Any other
// is left to the garbage collector.
func (s *Scene) retire(object SceneObject) {
	if pool, ok := s.pools[reflect.TypeOf(object)]; ok {
		pool.spares = append(pool.spares, object)
	}
}

// take returns a spare object, or nil if there is none.
func (p *pool) take() SceneObject {
	last := len(p.spares) - 1
	if last < 0 {
		return nil
	}
	spare := p.spares[last]
	p.spares = p.spares[:last]
	p.reused++
	return spare
}
