#pragma once

#include <SFML/System/Time.hpp>

namespace sf {

class Clock {
public:
    Clock();

    Time getElapsedTime() const;
    Time restart();

private:
    Int64 m_start;
};

} // namespace sf
