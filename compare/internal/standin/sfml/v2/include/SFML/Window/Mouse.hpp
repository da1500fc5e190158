#pragma once

#include <SFML/System/Vector2.hpp>

namespace sf {

class WindowBase;

class Mouse {
public:
    enum Button { Left, Right, Middle, XButton1, XButton2, ButtonCount };
    enum Wheel { VerticalWheel, HorizontalWheel };

    static bool isButtonPressed(Button button);
    static Vector2i getPosition();
    static Vector2i getPosition(const WindowBase& relativeTo);
    static void setPosition(const Vector2i& position);
    static void setPosition(const Vector2i& position, const WindowBase& relativeTo);
};

} // namespace sf
