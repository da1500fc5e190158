#pragma once

#include "MathUtil.hpp"

// The input that the game uses. Unlike sf::Event, it is the same in SFML 2 and 3.
struct Event {
    enum class Kind { MouseMoved, LeftClick, Escape };

    Kind kind = Kind::MouseMoved;
    Vector position; // of the mouse, in canvas units
};
