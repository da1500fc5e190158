#pragma once

#include <SFML/System/Vector2.hpp>
#include <SFML/Window/Joystick.hpp>
#include <SFML/Window/Keyboard.hpp>
#include <SFML/Window/Mouse.hpp>
#include <SFML/Window/Sensor.hpp>

#include <type_traits>
#include <utility>
#include <variant>

namespace sf {

class Event {
public:
    struct Closed {};
    struct Resized {
        Vector2u size;
    };
    struct FocusLost {};
    struct FocusGained {};
    struct TextEntered {
        char32_t unicode{};
    };
    struct KeyPressed {
        Keyboard::Key code{};
        Keyboard::Scancode scancode{};
        bool alt{}, control{}, shift{}, system{};
    };
    struct KeyReleased {
        Keyboard::Key code{};
        Keyboard::Scancode scancode{};
        bool alt{}, control{}, shift{}, system{};
    };
    struct MouseWheelScrolled {
        Mouse::Wheel wheel{};
        float delta{};
        Vector2i position;
    };
    struct MouseButtonPressed {
        Mouse::Button button{};
        Vector2i position;
    };
    struct MouseButtonReleased {
        Mouse::Button button{};
        Vector2i position;
    };
    struct MouseMoved {
        Vector2i position;
    };
    struct MouseMovedRaw {
        Vector2i delta;
    };
    struct MouseEntered {};
    struct MouseLeft {};
    struct JoystickButtonPressed {
        unsigned int joystickId{}, button{};
    };
    struct JoystickButtonReleased {
        unsigned int joystickId{}, button{};
    };
    struct JoystickMoved {
        unsigned int joystickId{};
        Joystick::Axis axis{};
        float position{};
    };
    struct JoystickConnected {
        unsigned int joystickId{};
    };
    struct JoystickDisconnected {
        unsigned int joystickId{};
    };
    struct TouchBegan {
        unsigned int finger{};
        Vector2i position;
    };
    struct TouchMoved {
        unsigned int finger{};
        Vector2i position;
    };
    struct TouchEnded {
        unsigned int finger{};
        Vector2i position;
    };
    struct SensorChanged {
        Sensor::Type type{};
        Vector3f value;
    };

    template <typename Kind>
    Event(const Kind& event) : m_event(event) {}

    template <typename Kind>
    bool is() const {
        return std::holds_alternative<std::remove_const_t<Kind>>(m_event);
    }

    template <typename Kind>
    Kind* getIf() {
        return std::get_if<std::remove_const_t<Kind>>(&m_event);
    }

    template <typename Kind>
    const Kind* getIf() const {
        return std::get_if<std::remove_const_t<Kind>>(&m_event);
    }

    template <typename Visitor>
    decltype(auto) visit(Visitor&& visitor) {
        return std::visit(std::forward<Visitor>(visitor), m_event);
    }

    template <typename Visitor>
    decltype(auto) visit(Visitor&& visitor) const {
        return std::visit(std::forward<Visitor>(visitor), m_event);
    }

private:
    std::variant<Closed, Resized, FocusLost, FocusGained, TextEntered, KeyPressed, KeyReleased,
                 MouseWheelScrolled, MouseButtonPressed, MouseButtonReleased, MouseMoved,
                 MouseMovedRaw, MouseEntered, MouseLeft, JoystickButtonPressed,
                 JoystickButtonReleased, JoystickMoved, JoystickConnected, JoystickDisconnected,
                 TouchBegan, TouchMoved, TouchEnded, SensorChanged>
        m_event;
};

} // namespace sf
