#pragma once

#include <SFML/System/Time.hpp>

namespace sf {

class Clock {
public:
    Clock();

    Time getElapsedTime() const;
    bool isRunning() const;
    void start();
    void stop();
    Time restart();
    Time reset();

private:
    std::int64_t m_start;
    Time m_earlier; // what it had counted when it last stopped
    bool m_running = true;
};

} // namespace sf
