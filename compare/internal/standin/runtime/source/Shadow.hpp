// Which addresses the game may use. Each eight bytes of memory have one byte here.
// Package machine reads it too, to find the block that an address belongs to.
#pragma once

#include <cstddef>
#include <cstdint>

namespace runtime {

struct Shadow {
    static constexpr std::size_t granule = 8;

    // A byte from 1 to 7 says that only so many of the eight may be used.
    enum class Mark : std::int8_t { Usable = 0, Null = -1, Header = -2, Margin = -3, Deleted = -4 };

    Mark* marks;
    std::size_t count;

    // The address is a multiple of the granule. Only a usable range may end inside one.
    void mark(std::uintptr_t address, std::size_t size, Mark with);

    Mark at(std::uintptr_t address) const {
        return address / granule < count ? marks[address / granule] : Mark::Usable;
    }
};

extern "C" Shadow shadow;

} // namespace runtime
