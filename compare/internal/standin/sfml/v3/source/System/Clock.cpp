#include <SFML/System/Clock.hpp>

#include <host/Desktop.hpp>

namespace sf {

Clock::Clock() : m_start(host::now()) {}

Time Clock::getElapsedTime() const {
    return m_running ? m_earlier + microseconds(host::now() - m_start) : m_earlier;
}

bool Clock::isRunning() const {
    return m_running;
}

void Clock::start() {
    if (!m_running) {
        m_start = host::now();
        m_running = true;
    }
}

void Clock::stop() {
    m_earlier = getElapsedTime();
    m_running = false;
}

Time Clock::restart() {
    const std::int64_t now = host::now();
    const Time elapsed = m_running ? m_earlier + microseconds(now - m_start) : m_earlier;
    m_start = now;
    m_earlier = Time::Zero;
    m_running = true;
    return elapsed;
}

Time Clock::reset() {
    const Time elapsed = restart();
    m_running = false;
    return elapsed;
}

} // namespace sf
