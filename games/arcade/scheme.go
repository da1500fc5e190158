package arcade

import "missile-command/scene"

const wavesPerScheme = 2

// Scheme is the colours of a wave. The players' own never change.
type Scheme struct {
	Sky, Horizon, Hills, Enemy scene.Color
}

// FirstScheme returns the colours of wave 1.
func FirstScheme() Scheme { return wave(1).scheme() }

// Scheme returns the colours of the current wave.
func (b *Battle) Scheme() Scheme { return b.attack.wave.scheme() }

func (w wave) scheme() Scheme {
	schemes := [...]Scheme{
		{0x2B2A6BFF, 0xC2557FFF, 0x33275CFF, 0xFF7A33FF}, // dusk
		{0x0D3D5EFF, 0x2A9A96FF, 0x123F56FF, 0xFF6B7DFF}, // lagoon
		{0x4A1838FF, 0xD9622EFF, 0x4A1E33FF, 0xFFD45EFF}, // ember
		{0x14307DFF, 0x5585DEFF, 0x1C3274FF, 0xFFA048FF}, // cobalt
		{0x123B33FF, 0x6F9A3EFF, 0x183C30FF, 0xFF7FC4FF}, // aurora
		{0x451A73FF, 0xB44FC4FF, 0x3E1D66FF, 0xFFC24DFF}, // orchid
		{0x3D2E26FF, 0xC2913FFF, 0x42302AFF, 0xFF5F5FFF}, // dust
		{0x27344DFF, 0x8397B8FF, 0x2E3C57FF, 0xFF8552FF}, // frost
		{0x1A1440FF, 0x6048D1FF, 0x211A55FF, 0xFF6FA8FF}, // midnight
		{0x4F0F1FFF, 0xC92F3FFF, 0x450F21FF, 0xFFE28AFF}, // crimson
	}
	return schemes[int(w-1)/wavesPerScheme%len(schemes)]
}
