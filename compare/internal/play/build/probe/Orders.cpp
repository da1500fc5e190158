// The line to missile-compare, and the input that comes over it.
#include "Probe.hpp"

#include <sstream>
#include <unistd.h>

namespace probe {

constexpr int ordersDescriptor = 3;
constexpr int reportsDescriptor = 4;
constexpr int mostIdleCalls = 2000;

State& state() {
    static auto* const only = new State; // NOLINT(cppcoreguidelines-owning-memory)
    return *only;
}

bool isMainThread() {
    return gettid() == getpid();
}

void send(const std::string& text) {
    if (write(reportsDescriptor, text.data(), text.size()) < 0) {
        _exit(1);
    }
}

std::string receive() {
    std::string line;
    for (char letter = 0; read(ordersDescriptor, &letter, 1) == 1; line += letter) {
        if (letter == '\n') {
            return line;
        }
    }
    _exit(1); // missile-compare is gone, and nothing may be left running
}

static sf::Event keyEvent(int code, bool down) {
    sf::Event event{};
    event.type = down ? sf::Event::KeyPressed : sf::Event::KeyReleased;
    event.key = {};
    event.key.code = static_cast<sf::Keyboard::Key>(code);
#if SFML_VERSION_MINOR >= 6
    event.key.scancode = sf::Keyboard::delocalize(event.key.code);
#endif
    return event;
}

static void obey(State& game, const std::string& order, int first, int second) {
    sf::Event event{};
    if (order == "move") {
        game.mouse = {first, second};
        event.type = sf::Event::MouseMoved;
        event.mouseMove = {first, second};
    } else if (order == "button") {
        game.buttonDown = first != 0;
        event.type = first != 0 ? sf::Event::MouseButtonPressed : sf::Event::MouseButtonReleased;
        event.mouseButton = {sf::Mouse::Left, game.mouse.x, game.mouse.y};
    } else if (order == "key") {
        event = keyEvent(first, second != 0);
        if (game.keys.erase(first); second != 0) {
            game.keys.insert(first);
        }
    } else if (order == "letter") {
        event.type = sf::Event::TextEntered;
        event.text = {static_cast<sf::Uint32>(first)};
    } else if (order == "resize" && game.window != nullptr) {
        event.type = sf::Event::Resized;
        event.size = {static_cast<unsigned>(first), static_cast<unsigned>(second)};
        game.window->setSize({event.size.width, event.size.height});
    } else {
        event.type = sf::Event::Closed;
    }
    game.events.push_back(event);
}

void report(const char* kind) {
    State& game = state();
    send(game.shown + kind + ' ' + std::to_string(game.now) + ' ' + std::to_string(game.frameLimit) + '\n');
    for (std::string order;;) {
        std::istringstream line(receive());
        int first = 0;
        int second = 0;
        if (line >> order; order == "picture") {
            std::getline(line >> std::ws, game.picture);
        } else if (line >> first >> second; order == "run") { // so many frames, at so many a second
            game.framesLeft = first;
            game.framesDone = 0;
            game.frameLength = 1.0 / second;
            return;
        } else {
            obey(game, order, first, second);
        }
    }
}

void standStill() {
    State& game = state();
    game.now += game.frameLength * static_cast<double>(game.framesLeft);
    game.frameStart = game.now;
    game.idleCalls = 0;
    report("still");
}

void idle() {
    if (isMainThread() && ++state().idleCalls > mostIdleCalls) {
        standStill();
    }
}

} // namespace probe

#if SFML_VERSION_MINOR >= 6
using Base = sf::WindowBase;

bool sf::Keyboard::isKeyPressed(Scancode code) {
    return isKeyPressed(localize(code));
}
#else
using Base = sf::Window;
#endif

bool Base::pollEvent(sf::Event& event) { // NOLINT(readability-convert-member-functions-to-static)
    std::deque<sf::Event>& events = probe::state().events;
    if (probe::idle(); events.empty()) {
        return false;
    }
    event = events.front();
    events.pop_front();
    return true;
}

bool Base::waitEvent(sf::Event& event) {
    while (!pollEvent(event)) {
        probe::standStill();
    }
    return true;
}

bool Base::hasFocus() const { // NOLINT(readability-convert-member-functions-to-static)
    return true;
}

sf::Vector2i sf::Mouse::getPosition(const Base& /*relativeTo*/) {
    return probe::state().mouse;
}

sf::Vector2i sf::Mouse::getPosition() {
    const probe::State& game = probe::state();
    return game.window != nullptr ? game.mouse + game.window->getPosition() : game.mouse;
}

bool sf::Mouse::isButtonPressed(Button button) {
    probe::idle();
    return button == Left && probe::state().buttonDown;
}

bool sf::Keyboard::isKeyPressed(Key key) {
    probe::idle();
    return probe::state().keys.count(key) > 0;
}
