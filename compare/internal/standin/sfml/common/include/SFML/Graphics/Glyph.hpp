#pragma once

#include <SFML/Graphics/Rect.hpp>

namespace sf {

struct Glyph {
    float advance = 0;
    int lsbDelta = 0;
    int rsbDelta = 0;
    FloatRect bounds;
    IntRect textureRect;
};

} // namespace sf
