#pragma once

#include <SFML/Window/Joystick.hpp>
#include <SFML/Window/Keyboard.hpp>
#include <SFML/Window/Mouse.hpp>
#include <SFML/Window/Sensor.hpp>

namespace sf {

class Event {
public:
    struct SizeEvent {
        unsigned int width, height;
    };
    struct KeyEvent {
        Keyboard::Key code;
        Keyboard::Scancode scancode;
        bool alt, control, shift, system;
    };
    struct TextEvent {
        Uint32 unicode;
    };
    struct MouseMoveEvent {
        int x, y;
    };
    struct MouseButtonEvent {
        Mouse::Button button;
        int x, y;
    };
    struct MouseWheelEvent {
        int delta, x, y;
    };
    struct MouseWheelScrollEvent {
        Mouse::Wheel wheel;
        float delta;
        int x, y;
    };
    struct JoystickConnectEvent {
        unsigned int joystickId;
    };
    struct JoystickMoveEvent {
        unsigned int joystickId;
        Joystick::Axis axis;
        float position;
    };
    struct JoystickButtonEvent {
        unsigned int joystickId, button;
    };
    struct TouchEvent {
        unsigned int finger;
        int x, y;
    };
    struct SensorEvent {
        Sensor::Type type;
        float x, y, z;
    };

    enum EventType {
        Closed,
        Resized,
        LostFocus,
        GainedFocus,
        TextEntered,
        KeyPressed,
        KeyReleased,
        MouseWheelMoved,
        MouseWheelScrolled,
        MouseButtonPressed,
        MouseButtonReleased,
        MouseMoved,
        MouseEntered,
        MouseLeft,
        JoystickButtonPressed,
        JoystickButtonReleased,
        JoystickMoved,
        JoystickConnected,
        JoystickDisconnected,
        TouchBegan,
        TouchMoved,
        TouchEnded,
        SensorChanged,
        Count
    };

    EventType type;
    union {
        SizeEvent size;
        KeyEvent key;
        TextEvent text;
        MouseMoveEvent mouseMove;
        MouseButtonEvent mouseButton;
        MouseWheelEvent mouseWheel;
        MouseWheelScrollEvent mouseWheelScroll;
        JoystickMoveEvent joystickMove;
        JoystickButtonEvent joystickButton;
        JoystickConnectEvent joystickConnect;
        TouchEvent touch;
        SensorEvent sensor;
    };
};

} // namespace sf
