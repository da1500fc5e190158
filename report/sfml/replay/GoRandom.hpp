#pragma once

#include "Random.hpp"

#include <cstdint>

// The random numbers of Go's math/rand/v2 (PCG-DXSM), so that a seed gives the same meteorites in
// both versions.
class GoRandom : public Random {
public:
    explicit GoRandom(std::uint64_t seed) : m_high(seed) {}

    double next() override;

private:
    void advance();

    // The two halves of one number of 128 bits.
    std::uint64_t m_high;
    std::uint64_t m_low = 0;
};
