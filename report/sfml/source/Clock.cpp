#include "Clock.hpp"

#include <SFML/System/Time.hpp>

// A longer frame is a stall, such as a dragged window. The player saw none of it, so the game
// does not catch up.
constexpr double longestFrameSeconds = 0.25;

int Clock::steps() {
    const double elapsed = m_clock.restart().asSeconds();
    if (elapsed > longestFrameSeconds) {
        return 1;
    }
    m_owedTicks += elapsed * ticksPerSecond;
    const int due = static_cast<int>(m_owedTicks);
    m_owedTicks -= due;
    return due;
}
