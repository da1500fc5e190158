#pragma once

#include <string>

// The course's four optional features. With none of them it is the grade E game.
struct Extras {
    bool menu = true;
    bool towers = true;
    bool rounds = true;
    bool highScores = true;
};

// Reads "all", "none", or names with commas between them. Throws std::runtime_error.
Extras parseExtras(std::string text);
