#include <SFML/Graphics/Vertex.hpp>

namespace sf {

Vertex::Vertex() = default;

Vertex::Vertex(const Vector2f& place) : position(place) {}

Vertex::Vertex(const Vector2f& place, const Color& tint) : position(place), color(tint) {}

Vertex::Vertex(const Vector2f& place, const Vector2f& inTexture)
    : position(place), texCoords(inTexture) {}

Vertex::Vertex(const Vector2f& place, const Color& tint, const Vector2f& inTexture)
    : position(place), color(tint), texCoords(inTexture) {}

} // namespace sf
