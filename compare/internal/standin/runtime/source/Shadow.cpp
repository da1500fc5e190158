#include "Shadow.hpp"

#include <cstdlib>
#include <cstring>
#include <host/Checks.hpp>

namespace runtime {

Shadow shadow;

void Shadow::mark(std::uintptr_t address, std::size_t size, Mark with) {
    const std::size_t end = (address + size) / granule;
    if (end >= count) {
        const std::size_t larger = end + end / 2;
        auto* moved = static_cast<Mark*>(std::realloc(marks, larger));
        if (moved == nullptr) {
            host::outOfMemory();
        }
        std::memset(moved + count, 0, larger - count);
        marks = moved;
        count = larger;
    }
    std::memset(marks + address / granule, static_cast<int>(with), size / granule);
    if (size % granule != 0) {
        marks[end] = static_cast<Mark>(size % granule);
    }
}

// In WebAssembly, address 0 is ordinary memory. The stack begins so much higher than it need.
[[gnu::constructor(1)]] static void guardNull() {
    constexpr std::size_t guardSize = std::size_t{64} * 1024;
    shadow.mark(0, guardSize, Shadow::Mark::Null);
}

} // namespace runtime
