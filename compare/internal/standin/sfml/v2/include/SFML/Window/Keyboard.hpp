#pragma once

#include <SFML/Config.hpp>

namespace sf {

class String;

class Keyboard {
public:
    enum Key {
#include <SFML/Private/Keys.inl>
        KeyCount,

        // The names that SFML 2.5 and earlier had.
        Tilde = Grave,
        Dash = Hyphen,
        BackSpace = Backspace,
        BackSlash = Backslash,
        SemiColon = Semicolon,
        Return = Enter,
        Quote = Apostrophe,
    };

    struct Scan {
        enum Scancode {
#include <SFML/Private/Scancodes.inl>
            ScancodeCount,
        };
    };
    using Scancode = Scan::Scancode;

    static bool isKeyPressed(Key key);
    static bool isKeyPressed(Scancode code);
    static Key localize(Scancode code);
    static Scancode delocalize(Key key);
    static String getDescription(Scancode code);
    static void setVirtualKeyboardVisible(bool visible);
};

} // namespace sf
