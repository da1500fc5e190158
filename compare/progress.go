package main

import (
	"fmt"
	"io"
	"sync"
	"time"
)

// progress shows the slow steps that prepare the compiler.
type progress struct {
	stdout   io.Writer
	explains sync.Once
}

// begin prints a task, and then a dot every other second until done is called.
func (p *progress) begin(task string) (done func()) {
	p.explains.Do(func() {
		fmt.Fprintln(p.stdout, "Preparing the compiler. This is done only once, and can take a few minutes.")
	})
	fmt.Fprint(p.stdout, "  ", task, " ")
	start, ended := time.Now(), make(chan struct{})
	var dots sync.WaitGroup
	dots.Go(func() {
		for ticks := time.Tick(2 * time.Second); ; fmt.Fprint(p.stdout, ".") {
			select {
			case <-ticks:
			case <-ended:
				return
			}
		}
	})
	return func() {
		close(ended)
		dots.Wait()
		fmt.Fprintf(p.stdout, ". %.0f s\n", time.Since(start).Seconds())
	}
}
