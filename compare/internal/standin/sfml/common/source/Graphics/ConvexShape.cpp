#include <SFML/Graphics/ConvexShape.hpp>

namespace sf {

ConvexShape::ConvexShape(std::size_t pointCount) {
    setPointCount(pointCount);
}

void ConvexShape::setPointCount(std::size_t count) {
    m_corners.resize(count);
    update();
}

std::size_t ConvexShape::getPointCount() const {
    return m_corners.size();
}

void ConvexShape::setPoint(std::size_t index, priv::Passed<Vector2f> point) {
    m_corners[index] = point;
    update();
}

Vector2f ConvexShape::getPoint(std::size_t index) const {
    return m_corners[index];
}

} // namespace sf
