#pragma once

#include <SFML/Config.hpp>

namespace sf {

class String;

namespace Keyboard {

enum class Key {
#include <SFML/Private/Keys.inl>
};

enum class Scan {
#include <SFML/Private/Scancodes.inl>
};
using Scancode = Scan;

inline constexpr unsigned int KeyCount = static_cast<unsigned int>(Key::Pause) + 1;
inline constexpr unsigned int ScancodeCount =
    static_cast<unsigned int>(Scan::LaunchMediaSelect) + 1;

bool isKeyPressed(Key key);
bool isKeyPressed(Scancode code);
Key localize(Scancode code);
Scancode delocalize(Key key);
String getDescription(Scancode code);
void setVirtualKeyboardVisible(bool visible);

} // namespace Keyboard

} // namespace sf
