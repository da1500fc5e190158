// The compiler's sanitizers make the game call these functions, whose names are theirs.
#include "Shadow.hpp"

#include <cstring>
#include <host/Checks.hpp>

namespace runtime {

[[gnu::always_inline]] static inline void checkByte(std::uintptr_t address) {
    const Shadow::Mark mark = shadow.at(address);
    if (mark == Shadow::Mark::Usable ||
        static_cast<int>(address % Shadow::granule) < static_cast<int>(mark)) {
        return;
    }
    host::Fault fault = host::Fault::OutOfRange;
    if (mark == Shadow::Mark::Null) {
        fault = host::Fault::NullPointer;
    } else if (mark == Shadow::Mark::Deleted) {
        fault = host::Fault::UseAfterDelete;
    }
    host::fault(fault, nullptr);
}

// A block has a margin on both sides, so the two ends of a range tell enough.
[[gnu::always_inline]] static inline void checkRange(const void* start, std::size_t size) {
    if (size > 0) {
        checkByte(reinterpret_cast<std::uintptr_t>(start));
        checkByte(reinterpret_cast<std::uintptr_t>(start) + size - 1);
    }
}

static void undefined(const char* what) {
    host::fault(host::Fault::Undefined, what);
}

} // namespace runtime

#define ACCESS_CHECKS(size)                                                                        \
    void __asan_load##size##_noabort(std::uintptr_t address) {                                     \
        runtime::checkByte(address + (size) - 1);                                                  \
    }                                                                                              \
    void __asan_store##size##_noabort(std::uintptr_t address) {                                    \
        runtime::checkByte(address + (size) - 1);                                                  \
    }

extern "C" {

ACCESS_CHECKS(1)
ACCESS_CHECKS(2)
ACCESS_CHECKS(4)
ACCESS_CHECKS(8)
ACCESS_CHECKS(16)

void __asan_loadN_noabort(const void* start, std::size_t size) {
    runtime::checkRange(start, size);
}

void __asan_storeN_noabort(const void* start, std::size_t size) {
    runtime::checkRange(start, size);
}

void* __asan_memmove(void* to, const void* from, std::size_t size) {
    runtime::checkRange(from, size);
    runtime::checkRange(to, size);
    constexpr std::size_t vectorSize = 8; // most copies are of an sf::Vector2f
    return size == vectorSize ? std::memmove(to, from, vectorSize) : std::memmove(to, from, size);
}

void* __asan_memcpy(void* to, const void* from, std::size_t size) {
    return __asan_memmove(to, from, size);
}

void* __asan_memset(void* to, int value, std::size_t size) {
    runtime::checkRange(to, size);
    return std::memset(to, value, size);
}

void __asan_handle_no_return() {}

// The unused end of a vector is not marked: its own check of each index covers that.
void __sanitizer_annotate_contiguous_container(const void* /*begin*/, const void* /*end*/,
                                               const void* /*oldMiddle*/, const void* /*middle*/) {}

void __sanitizer_annotate_double_ended_contiguous_container(
    const void* /*begin*/, const void* /*end*/, const void* /*oldFirst*/, const void* /*oldLast*/,
    const void* /*first*/, const void* /*last*/) {}

void __ubsan_handle_out_of_bounds_minimal() {
    host::fault(host::Fault::OutOfRange, nullptr);
}

void __ubsan_handle_shift_out_of_bounds_minimal() {
    runtime::undefined("a number is shifted by more bits than it has");
}

void __ubsan_handle_add_overflow_minimal() {
    runtime::undefined("a sum does not fit in its type");
}

void __ubsan_handle_sub_overflow_minimal() {
    runtime::undefined("a difference does not fit in its type");
}

void __ubsan_handle_mul_overflow_minimal() {
    runtime::undefined("a product does not fit in its type");
}

void __ubsan_handle_divrem_overflow_minimal() {
    runtime::undefined("a quotient does not fit in its type");
}

void __ubsan_handle_negate_overflow_minimal() {
    runtime::undefined("the lowest integer is negated");
}
}
