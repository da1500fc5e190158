#pragma once

#include "Event.hpp"

#include <SFML/Graphics.hpp>
#include <optional>

// A window that shows the whole canvas at any size, with black bars where the shapes differ.
class Window : public sf::RenderWindow {
public:
    Window();

    // Returns the next event that the game uses, if there is one. It closes the window on request.
    std::optional<Event> nextEvent();

private:
    void onResize() override;
    Vector toCanvas(sf::Vector2i pixel) const;
};
