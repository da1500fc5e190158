#pragma once

#include <SFML/Graphics/Shape.hpp>

namespace sf {

class RectangleShape : public Shape {
public:
    explicit RectangleShape(priv::Passed<Vector2f> size = Vector2f());

    void setSize(priv::Passed<Vector2f> size);
    priv::Passed<Vector2f> getSize() const;
    std::size_t getPointCount() const override;
    Vector2f getPoint(std::size_t index) const override;
#if SFML_VERSION_MAJOR >= 3
    Vector2f getGeometricCenter() const override;
#endif

private:
    Vector2f m_size;
};

} // namespace sf
