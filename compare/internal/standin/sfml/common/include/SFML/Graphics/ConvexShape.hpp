#pragma once

#include <SFML/Graphics/Shape.hpp>

#include <vector>

namespace sf {

class ConvexShape : public Shape {
public:
    explicit ConvexShape(std::size_t pointCount = 0);

    void setPointCount(std::size_t count);
    std::size_t getPointCount() const override;
    void setPoint(std::size_t index, priv::Passed<Vector2f> point);
    Vector2f getPoint(std::size_t index) const override;

private:
    std::vector<Vector2f> m_corners;
};

} // namespace sf
