#pragma once

#include "Event.hpp"

#include <SFML/Graphics.hpp>

// What the program shows next.
enum class Next { Stay, Menu, NewGame, GameOver, Exit };

// One state of the program: the menu, a game or Game Over. A screen only says what comes next. It
// never runs another screen, so one loop serves them all and nothing recurses.
class Screen : public sf::Drawable {
public:
    virtual Next handleEvent(const Event& event) = 0;
    virtual Next update(double seconds) = 0;
};
