#pragma once

#include <SFML/System/Vector2.hpp>

namespace sf {

class WindowBase;

// There is no touch screen.
namespace Touch {

bool isDown(unsigned int finger);
Vector2i getPosition(unsigned int finger);
Vector2i getPosition(unsigned int finger, const WindowBase& relativeTo);

} // namespace Touch

} // namespace sf
