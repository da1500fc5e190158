#pragma once

#include <SFML/System/Clock.hpp>

// The rules advance in steps of equal length, called ticks. Timers count whole ticks.
constexpr int ticksPerSecond = 60;
constexpr double secondsPerTick = 1.0 / ticksPerSecond;

// Turns real time into ticks. Nothing else in the game reads the time.
class Clock {
public:
    // Returns how many ticks have fallen due since the last call.
    int steps();

private:
    sf::Clock m_clock;
    double m_owedTicks = 0;
};
