#pragma once

#include "MathUtil.hpp"

// The input that the game uses. Unlike sf::Event, it is the same in SFML 2 and 3.
struct Event {
    enum class Kind { MouseMoved, LeftClick, Escape, Enter, Up, Down, FocusLost };

    Kind kind = Kind::MouseMoved;
    Vector position; // of the mouse, in canvas units
};

inline bool isFromMouse(const Event& event) {
    return event.kind == Event::Kind::MouseMoved || event.kind == Event::Kind::LeftClick;
}
