#include <SFML/Private/Playback.hpp>

#include <host/Desktop.hpp>

namespace sf {

namespace priv {

void Playback::setLength(Time length) {
    stop();
    m_length = length;
}

void Playback::setLooping(bool looping) {
    catchUp();
    m_looping = looping;
}

bool Playback::isLooping() const {
    return m_looping;
}

void Playback::setSpeed(float speed) {
    catchUp();
    m_speed = speed;
}

float Playback::speed() const {
    return m_speed;
}

void Playback::play() {
    if (m_length == Time::Zero) {
        return;
    }
    if (state() == State::Playing) {
        m_offset = Time::Zero;
    }
    m_state = State::Playing;
    m_checked = host::now();
    host::soundPlayed();
}

void Playback::pause() {
    if (state() == State::Playing) {
        m_state = State::Paused;
    }
}

void Playback::stop() {
    m_state = State::Stopped;
    m_offset = Time::Zero;
}

void Playback::seek(Time offset) {
    catchUp();
    m_offset = offset;
}

Time Playback::offset() const {
    catchUp();
    return m_offset;
}

Playback::State Playback::state() const {
    catchUp();
    return m_state;
}

void Playback::catchUp() const {
    if (m_state != State::Playing) {
        return;
    }
    const std::int64_t now = host::now();
    m_offset +=
        microseconds(static_cast<std::int64_t>(static_cast<double>(now - m_checked) * m_speed));
    m_checked = now;
    if (m_looping) {
        m_offset %= m_length;
    } else if (m_offset >= m_length) {
        m_state = State::Stopped;
        m_offset = Time::Zero;
    }
}

} // namespace priv

} // namespace sf
