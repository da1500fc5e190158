// The game's heap, which notices a wrong delete and lists what is left at the end.
#pragma once

#include <cstddef>

namespace runtime {

// The block is filled with zeros, so its pointers start as null, as under Visual Studio's /sdl.
void* allocate(std::size_t size, std::size_t alignment = alignof(std::max_align_t));
void release(const void* block);

// Whether an address is the start of a block that has not been released.
bool isAllocated(const void* block);

} // namespace runtime
