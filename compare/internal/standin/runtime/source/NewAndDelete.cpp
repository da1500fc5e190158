// The library's other forms of new and delete call these. They are weak, so a game may have its own.
#include "Heap.hpp"

#include <new>

[[gnu::weak]] void* operator new(std::size_t size) {
    return runtime::allocate(size);
}

[[gnu::weak]] void* operator new(std::size_t size, std::align_val_t alignment) {
    return runtime::allocate(size, static_cast<std::size_t>(alignment));
}

[[gnu::weak]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return operator new(size);
}

[[gnu::weak]] void* operator new[](std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return operator new(size);
}

[[gnu::weak]] void operator delete(void* block) noexcept {
    runtime::release(block);
}

[[gnu::weak]] void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
    runtime::release(block);
}
