#pragma once

#include <SFML/Graphics/Color.hpp>
#include <SFML/System/Vector2.hpp>

namespace sf {

class Vertex {
public:
    Vertex();
    Vertex(const Vector2f& place);
    Vertex(const Vector2f& place, const Color& tint);
    Vertex(const Vector2f& place, const Vector2f& inTexture);
    Vertex(const Vector2f& place, const Color& tint, const Vector2f& inTexture);

    Vector2f position;
    Color color{255, 255, 255};
    Vector2f texCoords;
};

} // namespace sf
