#pragma once

#include "Event.hpp"
#include "Extras.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// A game as its seed and its input. The format is described in docs/files.md.
struct Replay {
    // An event that reached the game after so many ticks.
    struct Input {
        std::int64_t tick = 0;
        Event event;
    };

    // How the recorded game stood when the recording stopped.
    struct Result {
        std::int64_t ticks = 0;
        std::vector<std::string> facts; // such as "over=true" and "score=0"
    };

    std::uint64_t seed = 0;
    Extras extras;
    std::vector<Input> inputs; // in order, and only those that Missile Command uses
    std::optional<Result> result;
};

// Throws std::runtime_error, with the line and the reason, if it is no Missile Command replay.
Replay loadReplay(const std::filesystem::path& path);

// Reads a whole number from 0 up. Throws std::runtime_error.
std::int64_t parseTicks(const std::string& word);

std::vector<std::string> splitWords(const std::string& text);
std::string joinWords(const std::vector<std::string>& words);
