#include <SFML/Graphics/RectangleShape.hpp>

namespace sf {

RectangleShape::RectangleShape(priv::Passed<Vector2f> size) : m_size(size) {
    update();
}

void RectangleShape::setSize(priv::Passed<Vector2f> size) {
    m_size = size;
    update();
}

priv::Passed<Vector2f> RectangleShape::getSize() const {
    return m_size;
}

std::size_t RectangleShape::getPointCount() const {
    return 4;
}

Vector2f RectangleShape::getPoint(std::size_t index) const {
    return {index == 1 || index == 2 ? m_size.x : 0, index == 2 || index == 3 ? m_size.y : 0};
}

#if SFML_VERSION_MAJOR >= 3
Vector2f RectangleShape::getGeometricCenter() const {
    return m_size / 2.F;
}
#endif

} // namespace sf
