// Package property runs property tests from a fixed seed, so that a test that
// passes once passes always.
package property

import (
	"errors"
	"flag"
	"testing"

	"pgregory.net/rapid"
)

// Check is rapid.Check with seed 1, unless -rapid.seed asks for another.
func Check(t *testing.T, holds func(*rapid.T)) {
	t.Helper()
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, holds)
}
