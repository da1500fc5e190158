// What a click, some keys and a new size look like. With real SFML, xdotool is the player. In the
// sandbox, system does nothing, and the test sends the same input.
#include "Report.hpp"

#include <cstdlib>

template <typename KeyEvent>
void showKey(const char* label, const KeyEvent& key) {
    if (key.code == sf::Keyboard::Key::LShift) {
        return;
    } // Systems differ in whether shift is held while it is being pressed.
    show(label, int(key.code), key.shift, key.control, key.alt);
#if SINCE_2_6
    show("2.6 scancode", int(key.scancode));
#endif
}

// Shows the next event, and returns whether it is the last.
bool showEvent(sf::RenderWindow& window) {
#if SFML_VERSION_MAJOR >= 3
    bool last = false;
    window.handleEvents(
        [](const sf::Event::KeyPressed& key) { showKey("pressed", key); },
        [&](const sf::Event::KeyReleased& key) {
            showKey("released", key);
            last = key.code == sf::Keyboard::Key::Escape;
        },
        [](const sf::Event::TextEntered& text) { show("text", unsigned(text.unicode)); },
        [](const sf::Event::MouseButtonPressed& mouse) {
            show("down", int(mouse.button), mouse.position);
        },
        [](const sf::Event::MouseButtonReleased& mouse) {
            show("up", int(mouse.button), mouse.position);
        },
        [](const sf::Event::Resized& resized) { show("resized", resized.size); });
    return last;
#else
    sf::Event event{};
    window.waitEvent(event);
    switch (event.type) {
        case sf::Event::KeyPressed: showKey("pressed", event.key); break;
        case sf::Event::KeyReleased:
            showKey("released", event.key);
            return event.key.code == sf::Keyboard::Escape;
        case sf::Event::TextEntered: show("text", event.text.unicode); break;
        case sf::Event::MouseButtonPressed:
            show("down", int(event.mouseButton.button), event.mouseButton.x, event.mouseButton.y);
            break;
        case sf::Event::MouseButtonReleased:
            show("up", int(event.mouseButton.button), event.mouseButton.x, event.mouseButton.y);
            break;
        case sf::Event::Resized: show("resized", event.size.width, event.size.height); break;
        default: break;
    }
    return false;
#endif
}

int main() {
    sf::RenderWindow window(mode(300, 200), "Events");
    window.setPosition({0, 0});
    std::system("sleep 0.3");
// Some systems begin with events that are about the window's opening.
#if SFML_VERSION_MAJOR >= 3
    while (window.pollEvent()) {
    }
#else
    for (sf::Event event{}; window.pollEvent(event);) {
    }
#endif
    window.setSize({320, 240});
    window.display();
    std::system(
        "xdotool sleep 0.3 mousemove 50 60 click 3 keydown Shift_L key a keyup Shift_L key Escape");
    while (!showEvent(window)) {
        window.display();
    }
    show("mouse", sf::Mouse::getPosition(window));
}
