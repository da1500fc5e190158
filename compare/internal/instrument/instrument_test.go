package instrument

import (
	"context"
	"strings"
	"testing"

	"github.com/tetratelabs/wazero"
)

// endlessLoop returns the least that a game must have, with a function "spin" that never ends.
func endlessLoop() []byte {
	const refuel, spin, enter, leave, branch = 0, 1, 2, 3, 0x0c
	var exports, bodies code
	exports.number(6)
	for name, number := range map[string]int{"spin": spin, "enterFunction": enter, "leaveFunction": leave} {
		exports.sized([]byte(name))
		exports.with(functionKind, number)
	}
	for _, name := range []string{"callStack", "shadow", "__heap_base"} {
		exports.sized([]byte(name))
		exports.with(globalKind, 1)
	}
	bodies.number(3)
	for _, body := range [][]byte{{0, loop, noValue, branch, 0, end, end}, {0, end}, {0, end}} {
		bodies.sized(body)
	}
	module := code(header)
	for _, next := range []section{
		{typeSection, []byte{1, 0x60, 0, 0}},
		{importSection, append([]byte("\x01\x06checks\x06refuel"), functionKind, refuel)},
		{functionSection, []byte{3, 0, 0, 0}},
		{globalSection, []byte{2, i32, 1, i32Const, 0, end, i32, 0, i32Const, 8, end}},
		{exportSection, exports},
		{codeSection, bodies},
	} {
		module.add(next.kind)
		module.sized(next.data)
	}
	return module
}

func TestALoopThatCallsNothingStillAsksForFuel(t *testing.T) {
	game, err := Instrument(endlessLoop(), "/hand-in")
	if err != nil {
		t.Fatal(err)
	}
	engine := wazero.NewRuntime(t.Context())
	defer engine.Close(t.Context())
	refuse := func(context.Context) { panic("no more fuel") }
	checks := engine.NewHostModuleBuilder("checks").NewFunctionBuilder().WithFunc(refuse).Export("refuel")
	if _, err := checks.Instantiate(t.Context()); err != nil {
		t.Fatal(err)
	}
	running, err := engine.Instantiate(t.Context(), game.Plain)
	if err != nil {
		t.Fatal(err)
	}
	_, err = running.ExportedFunction("spin").Call(t.Context())
	if err == nil || !strings.Contains(err.Error(), "no more fuel") || game.CallStack != 8 {
		t.Errorf("the loop ended with %v, and the call stack is at %d", err, game.CallStack)
	}
}

func FuzzAnyModuleIsInstrumentedOrRefused(f *testing.F) {
	f.Add(endlessLoop())
	f.Fuzz(func(t *testing.T, module []byte) {
		if game, err := Instrument(module, "/hand-in"); err == nil && !strings.HasPrefix(string(game.Plain), header) {
			t.Errorf("it gives no module: %q", game.Plain)
		}
	})
}
