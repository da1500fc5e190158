#pragma once

#include <SFML/System/String.hpp>

namespace sf {

class Clipboard {
public:
    static String getString();
    static void setString(const String& text);
};

} // namespace sf
