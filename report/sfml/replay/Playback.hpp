#pragma once

#include "Battle.hpp"
#include "GoRandom.hpp"
#include "Replay.hpp"

// A battle that gets its input from a replay.
class Playback {
public:
    // It stops after tickLimit ticks, if that is given and the replay lasts so long.
    Playback(Replay replay, std::optional<std::int64_t> tickLimit);

    bool finished() const;

    // Sends the input that is due, and runs one tick.
    void step();

    // Returns the line that the Go version prints with -headless.
    std::string line() const;

    // Throws std::runtime_error if the game has run its course, but not to the recorded result.
    void checkResult() const;

    Battle& battle() { return m_battle; }

private:
    std::string facts() const;

    Replay m_replay;
    GoRandom m_random;
    Battle m_battle;
    std::int64_t m_lastTick;
    std::int64_t m_ticks = 0;
    std::size_t m_played = 0; // how many inputs have been sent
};
