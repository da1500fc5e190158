#include "Heap.hpp"

#include "CallStack.hpp"
#include "Shadow.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <host/Checks.hpp>

namespace runtime {

// It stands just before its block. Package machine reads the last four members.
struct alignas(16) Header {
    Header* previous;
    Header* next;
    void* memory; // as the C library gave it
    std::size_t memorySize;
    std::size_t size;
    int line;
    bool isDeleted;
    unsigned serial;
};

// Blocks in the order in which they were added.
struct BlockList {
    Header* first;
    Header* last;
    std::size_t bytes;

    void add(Header* header) {
        header->previous = last;
        header->next = nullptr;
        (last != nullptr ? last->next : first) = header;
        last = header;
        bytes += header->memorySize;
    }

    void remove(const Header* header) {
        (header->previous != nullptr ? header->previous->next : first) = header->next;
        (header->next != nullptr ? header->next->previous : last) = header->previous;
        bytes -= header->memorySize;
    }
};

struct Heap {
    BlockList allocated;
    BlockList quarantine; // deleted, but not used again yet, so that a late use is noticed
    unsigned blocksMade;
};

static Heap& heap() {
    static Heap only;
    return only;
}

static std::uintptr_t addressOf(const void* pointer) {
    return reinterpret_cast<std::uintptr_t>(pointer);
}

static std::size_t roundUp(std::size_t size, std::size_t multiple) {
    return (size + multiple - 1) / multiple * multiple;
}

void* allocate(std::size_t size, std::size_t alignment) {
    constexpr std::size_t margin = 32;
    constexpr std::size_t largestBlock = std::size_t{1} << 30U;
    alignment = std::max(alignment, alignof(Header));
    const std::size_t front = roundUp(sizeof(Header), alignment);
    const std::size_t memorySize = roundUp(front + size + margin, alignment);
    void* memory = size < largestBlock ? std::aligned_alloc(alignment, memorySize) : nullptr;
    if (memory == nullptr) {
        host::outOfMemory();
    }
    void* block = static_cast<char*>(memory) + front;
    Header* header = static_cast<Header*>(block) - 1;
    *header = {nullptr, nullptr, memory, memorySize, size, callStack.line, false, ++heap().blocksMade};
    heap().allocated.add(header);
    shadow.mark(addressOf(memory), memorySize, Shadow::Mark::Margin);
    shadow.mark(addressOf(header), sizeof(Header), Shadow::Mark::Header);
    shadow.mark(addressOf(block), size, Shadow::Mark::Usable);
    return std::memset(block, 0, size);
}

// Returns null if the address is not the start of a block.
static Header* headerOf(const void* block) {
    const std::uintptr_t address = addressOf(block);
    const bool followsHeader = shadow.at(address - 1) == Shadow::Mark::Header &&
                               shadow.at(address) != Shadow::Mark::Header;
    return followsHeader ? static_cast<Header*>(const_cast<void*>(block)) - 1 : nullptr;
}

bool isAllocated(const void* block) {
    const Header* header = headerOf(block);
    return header != nullptr && !header->isDeleted;
}

static void trimQuarantine() {
    constexpr std::size_t mostBytes = std::size_t{2} << 20U;
    BlockList& quarantine = heap().quarantine;
    while (quarantine.bytes > mostBytes && quarantine.first != quarantine.last) {
        const Header* oldest = quarantine.first;
        quarantine.remove(oldest);
        // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): remove has given the list another first
        shadow.mark(addressOf(oldest->memory), oldest->memorySize, Shadow::Mark::Usable);
        std::free(oldest->memory);
    }
}

void release(const void* block) {
    if (block == nullptr) {
        return;
    }
    Header* header = headerOf(block);
    if (header == nullptr || header->isDeleted) {
        host::fault(header == nullptr ? host::Fault::BadDelete : host::Fault::DoubleDelete, nullptr);
        return;
    }
    header->isDeleted = true;
    heap().allocated.remove(header);
    heap().quarantine.add(header);
    shadow.mark(addressOf(block), roundUp(header->size, Shadow::granule), Shadow::Mark::Deleted);
    trimQuarantine();
}

static void reportLeaks() {
    for (const Header* left = heap().allocated.first; left != nullptr; left = left->next) {
        host::leak(left->line, left->size);
    }
    host::leaksCounted();
}

// What is registered first runs last, after the destructors of the game's globals.
[[gnu::constructor(2)]] static void reportLeaksAtExit() {
    std::atexit(reportLeaks);
}

// The game's own calls of malloc and its kin come here: see Prelude.hpp.
extern "C" {

void* checkedMalloc(std::size_t size) {
    return allocate(size);
}

void* checkedCalloc(std::size_t count, std::size_t size) {
    return allocate(count * size);
}

void checkedFree(void* block) {
    if (headerOf(block) != nullptr) {
        release(block);
    } else {
        std::free(block); // the C library made it, as strdup does
    }
}

void* checkedRealloc(void* block, std::size_t size) {
    const Header* header = headerOf(block);
    if (block != nullptr && header == nullptr) {
        return std::realloc(block, size);
    }
    void* moved = allocate(size);
    if (header != nullptr) {
        std::memcpy(moved, block, std::min(size, header->size));
        release(block);
    }
    return moved;
}
}

} // namespace runtime
