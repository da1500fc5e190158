#pragma once

#include <cstdint>

// The random numbers of Go's math/rand/v2 (PCG-DXSM), so that a seed gives the same meteorites in
// both versions. A game of your own should use std::mt19937 from <random> instead.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_high(seed) {}

    // Returns a number from 0 up to, but not including, 1.
    double next();

private:
    void advance();

    // The two halves of one number of 128 bits.
    std::uint64_t m_high;
    std::uint64_t m_low = 0;
};
