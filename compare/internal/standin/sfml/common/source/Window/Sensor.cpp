#include <SFML/Window/Sensor.hpp>

namespace sf {

bool Sensor::isAvailable(Type /*sensor*/) {
    return false;
}

void Sensor::setEnabled(Type /*sensor*/, bool /*enabled*/) {}

Vector3f Sensor::getValue(Type /*sensor*/) {
    return {};
}

} // namespace sf
