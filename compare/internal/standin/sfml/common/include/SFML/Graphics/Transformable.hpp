#pragma once

#include <SFML/Graphics/Transform.hpp>

namespace sf {

class Transformable {
public:
    Transformable();
    Transformable(const Transformable&) = default;
    Transformable& operator=(const Transformable&) = default;
    virtual ~Transformable();

    void setPosition(priv::Passed<Vector2f> position);
    void setRotation(priv::Rotation angle);
    void setScale(priv::Passed<Vector2f> factors);
    void setOrigin(priv::Passed<Vector2f> origin);
    priv::Passed<Vector2f> getPosition() const;
    priv::Rotation getRotation() const;
    priv::Passed<Vector2f> getScale() const;
    priv::Passed<Vector2f> getOrigin() const;
    void move(priv::Passed<Vector2f> offset);
    void rotate(priv::Rotation angle);
    void scale(priv::Passed<Vector2f> factors);

#if SFML_VERSION_MAJOR == 2
    void setPosition(float x, float y);
    void setScale(float factorX, float factorY);
    void setOrigin(float x, float y);
    void move(float offsetX, float offsetY);
    void scale(float factorX, float factorY);
#endif

    const Transform& getTransform() const;
    const Transform& getInverseTransform() const;

private:
    Vector2f m_origin;
    Vector2f m_position;
    priv::Rotation m_rotation{};
    Vector2f m_scale{1, 1};
    mutable bool m_stale = false;
    mutable Transform m_transform;
    mutable Transform m_inverse;
};

} // namespace sf
