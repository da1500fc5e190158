#pragma once

#include <random>

// The game's random numbers. They differ in each run of the program.
class Random {
public:
    virtual ~Random() = default;

    // Returns a number from 0 up to, but not including, 1. A test or a replay overrides it, to get
    // the same game each time.
    virtual double next() { return m_fraction(m_engine); }

private:
    std::mt19937 m_engine{std::random_device()()}; // seeded once, and not for each number
    std::uniform_real_distribution<double> m_fraction{0, 1};
};
