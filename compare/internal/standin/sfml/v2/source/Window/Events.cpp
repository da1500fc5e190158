#include <SFML/Private/NativeWindow.hpp>
#include <SFML/Window/WindowBase.hpp>
#include <host/Desktop.hpp>

namespace sf {

bool WindowBase::pollEvent(Event& event) {
    host::Event next{};
    if (!m_native || !m_native->poll(next)) {
        return false;
    }
    using Kind = host::Event::Kind;
    event = Event();
    switch (next.kind) {
        case Kind::Closed: event.type = Event::Closed; break;
        case Kind::Resized:
            resized(Vector2u(Vector2i(next.x, next.y)));
            event.type = Event::Resized;
            event.size = {m_size.x, m_size.y};
            break;
        case Kind::TextEntered:
            event.type = Event::TextEntered;
            event.text.unicode = next.code;
            break;
        case Kind::KeyPressed:
        case Kind::KeyReleased:
            event.type = next.kind == Kind::KeyPressed ? Event::KeyPressed : Event::KeyReleased;
            event.key = m_native->keyEvent<Event::KeyEvent>(next.code);
            break;
        case Kind::ButtonPressed:
        case Kind::ButtonReleased:
            event.type = next.kind == Kind::ButtonPressed ? Event::MouseButtonPressed
                                                          : Event::MouseButtonReleased;
            event.mouseButton = {static_cast<Mouse::Button>(next.code), next.x, next.y};
            break;
        case Kind::MouseMoved:
            event.type = Event::MouseMoved;
            event.mouseMove = {next.x, next.y};
            break;
    }
    return true;
}

bool WindowBase::waitEvent(Event& event) {
    while (isOpen()) {
        if (pollEvent(event)) {
            return true;
        }
        host::waitForInput();
    }
    return false;
}

} // namespace sf
