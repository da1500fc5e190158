#pragma once

#include <algorithm>

// Counts seconds down. It reads no clock, so it stands still whenever it is not updated.
class Timer {
public:
    void add(double seconds) { m_secondsLeft += seconds; }
    void reset() { m_secondsLeft = 0; }
    void update(double seconds) { m_secondsLeft = std::max(m_secondsLeft - seconds, 0.0); }

    // Sixty sixtieths may add up to a tiny bit less than one, so a tiny rest counts as nothing.
    bool running() const { return m_secondsLeft > 1e-9; }
    double secondsLeft() const { return m_secondsLeft; }

private:
    double m_secondsLeft = 0;
};
