#include <SFML/Window/Joystick.hpp>

namespace sf {

bool Joystick::isConnected(unsigned int /*joystick*/) {
    return false;
}

unsigned int Joystick::getButtonCount(unsigned int /*joystick*/) {
    return 0;
}

bool Joystick::hasAxis(unsigned int /*joystick*/, Axis /*axis*/) {
    return false;
}

bool Joystick::isButtonPressed(unsigned int /*joystick*/, unsigned int /*button*/) {
    return false;
}

float Joystick::getAxisPosition(unsigned int /*joystick*/, Axis /*axis*/) {
    return 0;
}

Joystick::Identification Joystick::getIdentification(unsigned int /*joystick*/) {
    return {};
}

void Joystick::update() {}

} // namespace sf
