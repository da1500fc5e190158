#include "GoRandom.hpp"

constexpr std::uint64_t multiplierHigh = 2549297995355413924;
constexpr std::uint64_t multiplierLow = 4865540595714422341;
constexpr std::uint64_t incrementHigh = 6364136223846793005;
constexpr std::uint64_t incrementLow = 1442695040888963407;
constexpr std::uint64_t scrambler = 0xDA942042E4DD58B5;
constexpr std::uint64_t fractions = 1ULL << 53; // as many as a double can tell apart

// Returns the upper half of a * b, by long multiplication with digits of 32 bits.
static std::uint64_t upperHalfOfProduct(std::uint64_t a, std::uint64_t b) {
    constexpr std::uint64_t base = 1ULL << 32;
    const std::uint64_t lowest = (a % base) * (b % base);
    const std::uint64_t first = (a / base) * (b % base) + lowest / base;
    const std::uint64_t second = (a % base) * (b / base) + first % base;
    return (a / base) * (b / base) + first / base + second / base;
}

// state = state * multiplier + increment. What does not fit in 128 bits is dropped.
void GoRandom::advance() {
    const std::uint64_t low = m_low * multiplierLow + incrementLow;
    const std::uint64_t carry = low < incrementLow ? 1 : 0;
    m_high = m_high * multiplierLow + m_low * multiplierHigh +
             upperHalfOfProduct(m_low, multiplierLow) + incrementHigh + carry;
    m_low = low;
}

double GoRandom::next() {
    advance();
    const std::uint64_t mixed = (m_high ^ (m_high >> 32)) * scrambler;
    const std::uint64_t bits = (mixed ^ (mixed >> 48)) * (m_low | 1);
    return static_cast<double>(bits % fractions) / static_cast<double>(fractions);
}
