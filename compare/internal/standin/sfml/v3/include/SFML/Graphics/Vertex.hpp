#pragma once

#include <SFML/Graphics/Color.hpp>
#include <SFML/System/Vector2.hpp>

namespace sf {

struct Vertex {
    Vector2f position;
    Color color = Color::White;
    Vector2f texCoords{};
};

} // namespace sf
