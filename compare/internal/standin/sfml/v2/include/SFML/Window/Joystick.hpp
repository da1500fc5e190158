#pragma once

#include <SFML/System/String.hpp>

namespace sf {

// No joystick is ever connected.
class Joystick {
public:
    enum { Count = 8, ButtonCount = 32, AxisCount = 8 };
    enum Axis { X, Y, Z, R, U, V, PovX, PovY };

    struct Identification {
        String name = "No Joystick";
        unsigned int vendorId = 0;
        unsigned int productId = 0;
    };

    static bool isConnected(unsigned int joystick);
    static unsigned int getButtonCount(unsigned int joystick);
    static bool hasAxis(unsigned int joystick, Axis axis);
    static bool isButtonPressed(unsigned int joystick, unsigned int button);
    static float getAxisPosition(unsigned int joystick, Axis axis);
    static Identification getIdentification(unsigned int joystick);
    static void update();
};

} // namespace sf
