#include "Window.hpp"

#include "Canvas.hpp"
#include "Clock.hpp"

#include <algorithm>

Window::Window() {
    const sf::Vector2u size(Vector(canvasWidth, canvasHeight));
#if SFML_VERSION_MAJOR >= 3
    create(sf::VideoMode(size), "Missile Command in SFML");
#else
    create(sf::VideoMode(size.x, size.y), "Missile Command in SFML");
#endif
    setFramerateLimit(ticksPerSecond);
    setKeyRepeatEnabled(false);
    Window::onResize(); // the desktop may have given another size
}

#if SFML_VERSION_MAJOR >= 3
std::optional<Event> Window::nextEvent() {
    while (const std::optional<sf::Event> event = pollEvent()) {
        const auto* move = event->getIf<sf::Event::MouseMoved>();
        const auto* click = event->getIf<sf::Event::MouseButtonPressed>();
        const auto* key = event->getIf<sf::Event::KeyPressed>();
        if (event->is<sf::Event::Closed>()) {
            close();
        } else if (move != nullptr) {
            return Event{Event::Kind::MouseMoved, toCanvas(move->position)};
        } else if (click != nullptr && click->button == sf::Mouse::Button::Left) {
            return Event{Event::Kind::LeftClick, toCanvas(click->position)};
        } else if (key != nullptr && key->code == sf::Keyboard::Key::Escape) {
            return Event{Event::Kind::Escape, {}};
        }
    }
    return std::nullopt;
}
#else
std::optional<Event> Window::nextEvent() {
    for (sf::Event event{}; pollEvent(event);) {
        const auto& move = event.mouseMove;
        const auto& click = event.mouseButton;
        if (event.type == sf::Event::Closed) {
            close();
        } else if (event.type == sf::Event::MouseMoved) {
            return Event{Event::Kind::MouseMoved, toCanvas({move.x, move.y})};
        } else if (event.type == sf::Event::MouseButtonPressed && click.button == sf::Mouse::Left) {
            return Event{Event::Kind::LeftClick, toCanvas({click.x, click.y})};
        } else if (event.type == sf::Event::KeyPressed && event.key.code == sf::Keyboard::Escape) {
            return Event{Event::Kind::Escape, {}};
        }
    }
    return std::nullopt;
}
#endif

// SFML calls this when the size has changed. The viewport is given in shares of the window.
void Window::onResize() {
    const Vector canvas(canvasWidth, canvasHeight);
    const Vector pixels(std::max(getSize().x, 1U), std::max(getSize().y, 1U));
    const double zoom = std::min(pixels.x / canvas.x, pixels.y / canvas.y);
    const Vector share(std::min(zoom * canvas.x / pixels.x, 1.0),
                       std::min(zoom * canvas.y / pixels.y, 1.0));
    sf::View view(sf::Vector2f(canvas / 2.0), sf::Vector2f{canvas});
    view.setViewport({sf::Vector2f((Vector(1, 1) - share) / 2.0), sf::Vector2f(share)});
    setView(view);
}

// An event has the mouse in pixels, which are canvas units only until the window is resized.
Vector Window::toCanvas(sf::Vector2i pixel) const {
    return Vector(mapPixelToCoords(pixel));
}
