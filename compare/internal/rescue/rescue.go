// Package rescue keeps a fault of ours on one hand-in from stopping a whole class.
package rescue

import "fmt"

// Wrap returns work with any panic turned into its error. A recover reaches
// only its own goroutine, so each one that handles a hand-in needs this.
func Wrap(work func() error) func() error {
	return func() (err error) {
		defer func() {
			if fault := recover(); fault != nil {
				err = fmt.Errorf("missile-compare itself failed on this hand-in: %v", fault)
			}
		}()
		return work()
	}
}
