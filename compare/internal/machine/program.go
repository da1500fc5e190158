// Package machine runs a game that has been built for the sandbox. The game's time, input, chance,
// files and console are all supplied here, and it can reach nothing else. So the same game and the
// same orders give the same frames on every computer.
package machine

import (
	"context"
	"fmt"
	"strings"
	"sync"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"missile-command/compare/internal/graphics"
	"missile-command/compare/internal/instrument"
	"missile-command/compare/internal/toolchain"
)

// Limits on one run of a game. A step is a call or a turn of a loop, and a second has about 300 million.
const (
	mostMemory        = 512 << 20
	mostOutput        = 32 << 20
	mostStepsInFrame  = 1_000_000_000
	mostStepsInRun    = 15_000_000_000
	mostBytesInFiles  = 64 << 20
	mostFilesWritten  = 1000
	webAssemblyPage   = 64 << 10
	stepsBetweenLooks = 1_000_000
)

// Program is a game that is ready to run. Its sessions may run side by side.
type Program struct {
	game     *instrument.Game
	classes  Classes
	methods  map[int]string // the class of each function that is a method
	runtime  wazero.Runtime
	plain    wazero.CompiledModule
	catching func() (wazero.CompiledModule, error)
	library  *graphics.Library
}

// Load translates a game for this computer. Draw calls are traced to the objects of the given classes.
func Load(ctx context.Context, game *instrument.Game, classes Classes) (*Program, error) {
	config := wazero.NewRuntimeConfig().
		WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
		WithMemoryLimitPages(mostMemory / webAssemblyPage)
	p := &Program{game: game, classes: classes, methods: classes.ofMethods(game.Functions)}
	p.runtime, p.library = wazero.NewRuntimeWithConfig(ctx, config), graphics.NewLibrary()
	translate := func(wasm []byte) (wazero.CompiledModule, error) {
		return p.runtime.CompileModule(toolchain.Translating(ctx), wasm)
	}
	p.catching = sync.OnceValues(func() (wazero.CompiledModule, error) { return translate(game.Catching) })
	err := p.exportHost(ctx)
	if err == nil {
		p.plain, err = translate(game.Plain)
	}
	if err != nil {
		p.Close()
		if strings.Contains(err.Error(), "over limit") {
			return nil, fmt.Errorf("its global variables take more than %d MiB", mostMemory>>20)
		}
		return nil, err
	}
	return p, nil
}

// Close frees the program. Its sessions must have ended.
func (p *Program) Close() {
	_ = p.runtime.Close(context.Background()) // it only gives memory back
}
