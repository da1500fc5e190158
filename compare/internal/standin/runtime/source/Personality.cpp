// Chooses the catch block for an exception, from the table that the compiler writes for a function.
#include "Thrown.hpp"

#include <cstdint>

namespace runtime {

// The library knows how types match, but has no header for it. These are its virtual functions.
class MatchingTypeInfo : public std::type_info {
public:
    virtual void unusedFirst() const = 0;
    virtual void unusedSecond() const = 0;
    virtual bool canCatch(const std::type_info* thrown, void*& object) const = 0;
};

bool canCatch(const std::type_info& handler, const std::type_info& thrown, void*& object) {
    return static_cast<const MatchingTypeInfo&>(handler).canCatch(&thrown, object);
}

// Reads a number in the LEB128 encoding, and moves past it.
static int readNumber(const std::uint8_t*& at, bool isSigned) {
    unsigned value = 0;
    unsigned shift = 0;
    for (bool hasMore = true; hasMore; shift += 7) {
        value |= (*at & 0x7FU) << shift;
        hasMore = (*at++ & 0x80U) != 0;
    }
    if (isSigned && shift < 32 && (at[-1] & 0x40U) != 0) {
        value |= ~0U << shift;
    }
    return static_cast<int>(value);
}

struct CatchTable {
    const std::type_info* const* typesEnd; // the types are numbered backwards from here
    const std::uint8_t* action;            // the landing pad's first, or null
};

static CatchTable readTable(const std::uint8_t* at, unsigned landingPad) {
    constexpr std::uint8_t omitted = 0xFF;
    CatchTable table{};
    ++at; // the landing pads have no base address
    if (*at++ != omitted) {
        const int distance = readNumber(at, false);
        table.typesEnd = reinterpret_cast<const std::type_info* const*>(at + distance);
    }
    ++at; // the encoding of the call sites
    const int length = readNumber(at, false);
    const std::uint8_t* actions = at + length;
    int first = 0;
    for (unsigned index = 0; index <= landingPad; ++index) {
        readNumber(at, false);
        first = readNumber(at, false);
    }
    table.action = first > 0 ? actions + first - 1 : nullptr;
    return table;
}

// Returns the number of the first type that catches the exception, or 0.
static int select(const CatchTable& table, Thrown& thrown) {
    for (const std::uint8_t* at = table.action; at != nullptr;) {
        const int number = readNumber(at, true);
        void* object = thrown.object();
        if (number > 0 && (table.typesEnd[-number] == nullptr ||
                           canCatch(*table.typesEnd[-number], *thrown.type, object))) {
            thrown.asCaught = object;
            return number;
        }
        const std::uint8_t* link = at;
        const int distance = readNumber(at, true);
        at = distance != 0 ? link + distance : nullptr;
    }
    return 0;
}

// A landing pad fills in the first two members, and reads the third.
struct LandingPadContext {
    unsigned index;
    const std::uint8_t* table;
    int selector;
};

extern "C" {

LandingPadContext __wasm_lpad_context;

int _Unwind_CallPersonality(void* exception) {
    LandingPadContext& pad = __wasm_lpad_context;
    pad.selector = select(readTable(pad.table, pad.index), *static_cast<Thrown*>(exception));
    return 0;
}
}

} // namespace runtime
