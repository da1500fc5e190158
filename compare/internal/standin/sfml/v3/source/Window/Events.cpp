#include <SFML/Private/NativeWindow.hpp>
#include <SFML/System/Clock.hpp>
#include <SFML/Window/WindowBase.hpp>
#include <host/Desktop.hpp>

namespace sf {

std::optional<Event> WindowBase::pollEvent() {
    host::Event next{};
    if (!m_native || !m_native->poll(next)) {
        return std::nullopt;
    }
    using Kind = host::Event::Kind;
    const Vector2i point(next.x, next.y);
    const auto button = static_cast<Mouse::Button>(next.code);
    switch (next.kind) {
        case Kind::Closed: return Event::Closed{};
        case Kind::Resized: resized(Vector2u(point)); return Event::Resized{m_size};
        case Kind::TextEntered: return Event::TextEntered{static_cast<char32_t>(next.code)};
        case Kind::KeyPressed: return m_native->keyEvent<Event::KeyPressed>(next.code);
        case Kind::KeyReleased: return m_native->keyEvent<Event::KeyReleased>(next.code);
        case Kind::ButtonPressed: return Event::MouseButtonPressed{button, point};
        case Kind::ButtonReleased: return Event::MouseButtonReleased{button, point};
        case Kind::MouseMoved: return Event::MouseMoved{point};
    }
    return std::nullopt;
}

std::optional<Event> WindowBase::waitEvent(Time timeout) {
    const Clock waiting;
    std::optional<Event> event = pollEvent();
    while (!event && isOpen() && (timeout == Time::Zero || waiting.getElapsedTime() < timeout)) {
        host::waitForInput();
        event = pollEvent();
    }
    return event;
}

} // namespace sf
