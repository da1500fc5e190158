package machine

import (
	"context"
	"errors"
	"strings"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"

	"missile-command/compare/internal/graphics"
)

// processKey finds the running process in the context of a host function.
type processKey struct{}

func processOf(ctx context.Context) *process { return ctx.Value(processKey{}).(*process) }

// hostFunction is a function that a game imports. The stand-in's folder runtime/include/host declares them.
type hostFunction struct {
	name string
	// signature has a letter for each parameter, a colon, and one for any result: i for 32 bits, and l for 64.
	signature string
	call      func(*process, arguments)
}

// arguments is what a host function is called with. Its result takes the place of the first.
type arguments []uint64

func (a arguments) int(index int) int32      { return int32(a[index]) }
func (a arguments) long(index int) int64     { return int64(a[index]) }
func (a arguments) address(index int) uint32 { return uint32(a[index]) }
func (a arguments) result(value int64)       { a[0] = uint64(value) }

func (a arguments) answer(yes bool) {
	a[0] = 0
	if yes {
		a[0] = 1
	}
}

func (p *Program) exportHost(ctx context.Context) error {
	_, err := wasi_snapshot_preview1.Instantiate(ctx, p.runtime)
	drawing := p.runtime.NewHostModuleBuilder("graphics")
	graphics.Export(drawing, func(ctx context.Context) *graphics.Device { return processOf(ctx).device })
	for _, builder := range []wazero.HostModuleBuilder{
		drawing,
		p.hostModule("desktop", desktopFunctions()),
		p.hostModule("checks", checkFunctions()),
		p.hostModule("system", systemFunctions()),
	} {
		_, errModule := builder.Instantiate(ctx)
		err = errors.Join(err, errModule)
	}
	return err
}

func (p *Program) hostModule(name string, functions []hostFunction) wazero.HostModuleBuilder {
	builder := p.runtime.NewHostModuleBuilder(name)
	for _, function := range functions {
		parameters, result, _ := strings.Cut(function.signature, ":")
		call := func(ctx context.Context, stack []uint64) { function.call(processOf(ctx), stack) }
		builder.NewFunctionBuilder().
			WithGoFunction(api.GoFunc(call), valueTypes(parameters), valueTypes(result)).Export(function.name)
	}
	return builder
}

func valueTypes(letters string) (types []api.ValueType) {
	for _, letter := range letters {
		if letter == 'l' {
			types = append(types, api.ValueTypeI64)
		} else {
			types = append(types, api.ValueTypeI32)
		}
	}
	return types
}
