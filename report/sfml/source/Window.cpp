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

// Returns false for a key that the game does not use.
static bool translateKey(sf::Keyboard::Key key, Event& event) {
    switch (key) {
        case sf::Keyboard::Key::Escape: event.kind = Event::Kind::Escape; return true;
        case sf::Keyboard::Key::Enter: event.kind = Event::Kind::Enter; return true;
        case sf::Keyboard::Key::Up: event.kind = Event::Kind::Up; return true;
        case sf::Keyboard::Key::Down: event.kind = Event::Kind::Down; return true;
        default: return false;
    }
}

#if SFML_VERSION_MAJOR >= 3
bool Window::nextEvent(Event& event) {
    while (const auto polled = pollEvent()) {
        if (polled->is<sf::Event::Closed>()) {
            close();
        } else if (translate(*polled, event)) {
            return true;
        }
    }
    return false;
}

bool Window::translate(const sf::Event& from, Event& to) const {
    const auto* move = from.getIf<sf::Event::MouseMoved>();
    const auto* click = from.getIf<sf::Event::MouseButtonPressed>();
    const auto* key = from.getIf<sf::Event::KeyPressed>();
    if (move != nullptr) {
        to = {Event::Kind::MouseMoved, toCanvas(move->position)};
    } else if (click != nullptr && click->button == sf::Mouse::Button::Left) {
        to = {Event::Kind::LeftClick, toCanvas(click->position)};
    } else if (from.is<sf::Event::FocusLost>()) {
        to.kind = Event::Kind::FocusLost;
    } else {
        return key != nullptr && translateKey(key->code, to);
    }
    return true;
}
#else
bool Window::nextEvent(Event& event) {
    sf::Event polled{};
    while (pollEvent(polled)) {
        if (polled.type == sf::Event::Closed) {
            close();
        } else if (translate(polled, event)) {
            return true;
        }
    }
    return false;
}

bool Window::translate(const sf::Event& from, Event& to) const {
    const sf::Event::MouseButtonEvent& click = from.mouseButton;
    if (from.type == sf::Event::MouseMoved) {
        to = {Event::Kind::MouseMoved, toCanvas({from.mouseMove.x, from.mouseMove.y})};
    } else if (from.type == sf::Event::MouseButtonPressed && click.button == sf::Mouse::Left) {
        to = {Event::Kind::LeftClick, toCanvas({click.x, click.y})};
    } else if (from.type == sf::Event::LostFocus) {
        to.kind = Event::Kind::FocusLost;
    } else {
        return from.type == sf::Event::KeyPressed && translateKey(from.key.code, to);
    }
    return true;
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
