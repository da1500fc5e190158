package graphics

import (
	"context"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
)

// A hostFunction is one import of host/Graphics.hpp. Its types are written with i for an integer or an address, and f
// for a float.
type hostFunction struct {
	parameters, results string
	run                 func(*Device, request)
}

func hostFunctions() map[string]hostFunction {
	return map[string]hostFunction{
		"readFile":     {"iii", "i", (*Device).readFile},
		"measureSound": {"ii", "i", (*Device).measureSound},

		"createSurface":  {"iii", "i", (*Device).createSurface},
		"loadSurface":    {"iii", "i", (*Device).loadSurface},
		"resizeSurface":  {"iii", "", (*Device).resizeSurface},
		"destroySurface": {"i", "", (*Device).destroySurface},
		"setSampling":    {"iii", "", (*Device).setSampling},
		"writePixels":    {"iii", "", (*Device).writePixels},
		"readPixels":     {"ii", "", (*Device).readPixels},
		"pasteSurface":   {"iiii", "", (*Device).pasteSurface},
		"savePicture":    {"ii", "i", (*Device).savePicture},
		"encodePicture":  {"iiii", "i", (*Device).encodePicture},

		"loadFont":     {"i", "i", (*Device).loadFont},
		"fontFamily":   {"iii", "i", (*Device).fontFamily},
		"measureFont":  {"iii", "", (*Device).measureFont},
		"measureGlyph": {"iiiii", "", (*Device).measureGlyph},
		"kerning":      {"iiii", "f", (*Device).kerning},
		"measureText":  {"iiii", "", (*Device).measureText},
		"findLetter":   {"iiiii", "", (*Device).findLetter},

		"measureShape": {"fiii", "", (*Device).measureShape},
		"setView":      {"iiii", "", (*Device).setView},
		"clear":        {"ii", "", (*Device).clear},
		"finish":       {"i", "", (*Device).finish},
		"drawShape":    {"iiii", "", (*Device).drawShape},
		"drawSprite":   {"ii", "", (*Device).drawSprite},
		"drawText":     {"iiii", "", (*Device).drawText},
		"drawVertices": {"iiiii", "", (*Device).drawVertices},
	}
}

// Export adds the host functions to the builder of the module "graphics". Each acts on the device of its context.
func Export(builder wazero.HostModuleBuilder, device func(context.Context) *Device) {
	for name, function := range hostFunctions() {
		run := api.GoModuleFunc(func(ctx context.Context, module api.Module, stack []uint64) {
			function.run(device(ctx), request{memory: module.Memory(), stack: stack})
		})
		builder.NewFunctionBuilder().
			WithGoModuleFunction(run, valueTypes(function.parameters), valueTypes(function.results)).
			Export(name)
	}
}

func valueTypes(letters string) []api.ValueType {
	types := make([]api.ValueType, len(letters))
	for i, letter := range letters {
		types[i] = api.ValueTypeI32
		if letter == 'f' {
			types[i] = api.ValueTypeF32
		}
	}
	return types
}
