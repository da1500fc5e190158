#pragma once

#include "Event.hpp"

#include <SFML/Graphics.hpp>

// A window that shows the whole canvas at any size, with black bars where the shapes differ.
class Window : public sf::RenderWindow {
public:
    Window();

    // Fills in the next event that the game uses, or returns false if there is none. It closes the
    // window on request.
    bool nextEvent(Event& event);

private:
    void onResize() override;
    bool translate(const sf::Event& from, Event& to) const;
    Vector toCanvas(sf::Vector2i pixel) const;
};
