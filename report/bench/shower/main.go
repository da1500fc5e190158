// Shower is the Go half of the benchmark: report/sfml/bench, on the game's
// own Scene, Meteorite and window.
//
// Usage: shower OBJECTS FRAMES
// It prints the time of each frame in microseconds.
package main

import (
	"fmt"
	"image"
	"log"
	"os"
	"strings"
	"time"

	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
	"missile-command/window"
)

// shower keeps the scene full. Its random numbers are std::minstd_rand's.
type shower struct {
	scene  scene.Scene
	random uint64
}

func (s *shower) next() float64 {
	const multiplier, modulus = 48271, 1<<31 - 1
	s.random = s.random * multiplier % modulus
	return float64(s.random) / modulus
}

func (s *shower) add() *objects.Meteorite {
	origin := mathutil.Vector{X: s.next() * scene.Width}
	destination := mathutil.Vector{X: s.next() * scene.Width, Y: scene.Height}
	return scene.Spawn(&s.scene, objects.NewMeteorite(origin, destination, 60+s.next()*120))
}

func (s *shower) update() {
	s.scene.Update(scene.Step)
	for projectile := range scene.All[objects.Projectile](&s.scene) {
		if projectile.Arrived() {
			projectile.Destroy()
			s.add()
		}
	}
}

func main() {
	var count, frames int
	if _, err := fmt.Sscan(strings.Join(os.Args[1:], " "), &count, &frames); err != nil {
		log.Fatal("usage: shower OBJECTS FRAMES")
	}
	win, err := window.Open(window.Options{Title: "Go shower", Size: image.Pt(scene.Width, scene.Height), Uncapped: true, Silent: true})
	if err != nil {
		log.Fatal(err)
	}
	defer win.Close()

	shower := shower{random: 1}
	for range count {
		meteorite := shower.add()
		meteorite.Update(shower.next() * scene.Height / meteorite.Speed())
	}
	for ; win.IsOpen() && frames > 0; frames-- {
		start := time.Now()
		for _, ok := win.PollEvent(); ok; {
			_, ok = win.PollEvent()
		}
		shower.update()
		win.Clear()
		win.Draw(&shower.scene, 1)
		win.Display()
		fmt.Println(time.Since(start).Microseconds())
	}
}
