#include <SFML/Window/Touch.hpp>

namespace sf {

bool Touch::isDown(unsigned int /*finger*/) {
    return false;
}

Vector2i Touch::getPosition(unsigned int /*finger*/) {
    return {};
}

Vector2i Touch::getPosition(unsigned int /*finger*/, const WindowBase& /*relativeTo*/) {
    return {};
}

} // namespace sf
