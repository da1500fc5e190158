#pragma once

#include <SFML/Graphics/Shape.hpp>

namespace sf {

class CircleShape : public Shape {
public:
    explicit CircleShape(float radius = 0, std::size_t pointCount = 30);

    void setRadius(float radius);
    float getRadius() const;
    void setPointCount(std::size_t count);
    std::size_t getPointCount() const override;
    Vector2f getPoint(std::size_t index) const override;
#if SFML_VERSION_MAJOR >= 3
    Vector2f getGeometricCenter() const override;
#endif

private:
    float m_radius;
    std::size_t m_pointCount;
};

} // namespace sf
