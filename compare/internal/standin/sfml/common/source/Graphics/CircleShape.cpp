#include <SFML/Graphics/CircleShape.hpp>

#include <array>
#include <cmath>

namespace sf {

namespace {

constexpr std::size_t usualPointCount = 30;

// Point 0 is at the top, and the rest follow clockwise.
Vector2f onUnitCircle(std::size_t index, std::size_t count) {
    constexpr float halfTurn = 3.14159265358979F;
    const float angle =
        static_cast<float>(index) * 2 * halfTurn / static_cast<float>(count) - halfTurn / 2;
    return {std::cos(angle), std::sin(angle)};
}

// Many games make their circles anew in every frame, so the usual points are worked out once.
const std::array<Vector2f, usualPointCount>& usualCircle() {
    static const auto points = [] {
        std::array<Vector2f, usualPointCount> all;
        for (std::size_t i = 0; i < all.size(); ++i) {
            all[i] = onUnitCircle(i, all.size());
        }
        return all;
    }();
    return points;
}

} // namespace

CircleShape::CircleShape(float radius, std::size_t pointCount)
    : m_radius(radius), m_pointCount(pointCount) {
    update();
}

void CircleShape::setRadius(float radius) {
    m_radius = radius;
    update();
}

float CircleShape::getRadius() const {
    return m_radius;
}

void CircleShape::setPointCount(std::size_t count) {
    m_pointCount = count;
    update();
}

std::size_t CircleShape::getPointCount() const {
    return m_pointCount;
}

Vector2f CircleShape::getPoint(std::size_t index) const {
    const bool usual = m_pointCount == usualPointCount && index < usualPointCount;
    const Vector2f unit = usual ? usualCircle()[index] : onUnitCircle(index, m_pointCount);
    return Vector2f(m_radius, m_radius) + unit * m_radius;
}

#if SFML_VERSION_MAJOR >= 3
Vector2f CircleShape::getGeometricCenter() const {
    return {m_radius, m_radius};
}
#endif

} // namespace sf
