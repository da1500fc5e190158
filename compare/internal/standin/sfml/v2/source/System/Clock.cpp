#include <SFML/System/Clock.hpp>

#include <host/Desktop.hpp>

namespace sf {

Clock::Clock() : m_start(host::now()) {}

Time Clock::getElapsedTime() const {
    return microseconds(host::now() - m_start);
}

Time Clock::restart() {
    const Int64 before = m_start;
    m_start = host::now();
    return microseconds(m_start - before);
}

} // namespace sf
