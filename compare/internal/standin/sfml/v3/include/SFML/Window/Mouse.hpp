#pragma once

#include <SFML/System/Vector2.hpp>

namespace sf {

class WindowBase;

namespace Mouse {

enum class Button { Left, Right, Middle, Extra1, Extra2 };
enum class Wheel { Vertical, Horizontal };
inline constexpr unsigned int ButtonCount = 5;

bool isButtonPressed(Button button);
Vector2i getPosition();
Vector2i getPosition(const WindowBase& relativeTo);
void setPosition(Vector2i position);
void setPosition(Vector2i position, const WindowBase& relativeTo);

} // namespace Mouse

} // namespace sf
