#pragma once

#include <SFML/System/Clock.hpp>

// This game is updated in steps of equal length, called ticks, so that it is the same on every
// computer. That is a choice: the rules count seconds, and work with steps of any length.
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
