#pragma once

#include <SFML/System/String.hpp>

namespace sf {

// No joystick is ever connected.
namespace Joystick {

inline constexpr unsigned int Count = 8;
inline constexpr unsigned int ButtonCount = 32;
inline constexpr unsigned int AxisCount = 8;
enum class Axis { X, Y, Z, R, U, V, PovX, PovY };

struct Identification {
    String name = "No Joystick";
    unsigned int vendorId = 0;
    unsigned int productId = 0;
};

bool isConnected(unsigned int joystick);
unsigned int getButtonCount(unsigned int joystick);
bool hasAxis(unsigned int joystick, Axis axis);
bool isButtonPressed(unsigned int joystick, unsigned int button);
float getAxisPosition(unsigned int joystick, Axis axis);
Identification getIdentification(unsigned int joystick);
void update();

} // namespace Joystick

} // namespace sf
