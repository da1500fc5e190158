#pragma once

#include <SFML/System/Vector2.hpp>

namespace sf {

class WindowBase;

// There is no touch screen.
class Touch {
public:
    static bool isDown(unsigned int finger);
    static Vector2i getPosition(unsigned int finger);
    static Vector2i getPosition(unsigned int finger, const WindowBase& relativeTo);
};

} // namespace sf
