package toolchain

import (
	"context"

	"github.com/tetratelabs/wazero/experimental"
)

// withDoublingMemory returns a context in which a module's memory is moved only a few times as it grows.
// A worker collects no garbage during a job, and wazero's small steps would leave several times the final size.
func withDoublingMemory(ctx context.Context) context.Context {
	allocate := func(_, _ uint64) experimental.LinearMemory { return &doublingMemory{} }
	return experimental.WithMemoryAllocator(ctx, experimental.MemoryAllocatorFunc(allocate))
}

type doublingMemory struct{ bytes []byte }

func (m *doublingMemory) Reallocate(size uint64) []byte {
	const smallest = 256 << 20
	if size > uint64(cap(m.bytes)) {
		m.bytes = append(make([]byte, 0, min(max(2*size, smallest), mostMemory)), m.bytes...)
	}
	m.bytes = m.bytes[:size]
	return m.bytes
}

func (*doublingMemory) Free() {}
