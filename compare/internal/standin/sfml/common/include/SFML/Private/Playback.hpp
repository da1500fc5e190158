#pragma once

#include <SFML/System/Time.hpp>

namespace sf {

namespace priv {

// How far a sound has come, by the game's own time.
class Playback {
public:
    enum class State { Stopped, Paused, Playing };

    // A sound with no length cannot be played.
    void setLength(Time length);
    void setLooping(bool looping);
    bool isLooping() const;
    void setSpeed(float speed);
    float speed() const;

    // Goes on after a pause, and else starts from the beginning.
    void play();
    void pause();
    void stop();
    void seek(Time offset);
    Time offset() const;
    Playback::State state() const;

private:
    void catchUp() const;

    Time m_length;
    float m_speed = 1;
    bool m_looping = false;
    mutable State m_state = State::Stopped;
    mutable Time m_offset;
    mutable std::int64_t m_checked = 0;
};

} // namespace priv

} // namespace sf
