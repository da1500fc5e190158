#pragma once

#include <SFML/Graphics/Rect.hpp>
#include <SFML/Graphics/Transform.hpp>

namespace sf {

class View {
public:
    View();
    explicit View(const FloatRect& rectangle);
    View(priv::Passed<Vector2f> center, priv::Passed<Vector2f> size);

    void setCenter(priv::Passed<Vector2f> center);
    void setSize(priv::Passed<Vector2f> size);
    void setRotation(priv::Rotation angle);
    void setViewport(const FloatRect& viewport);
    priv::Passed<Vector2f> getCenter() const;
    priv::Passed<Vector2f> getSize() const;
    priv::Rotation getRotation() const;
    const FloatRect& getViewport() const;
    void move(priv::Passed<Vector2f> offset);
    void rotate(priv::Rotation angle);
    void zoom(float factor);

#if SFML_VERSION_MAJOR >= 3
    void setScissor(const FloatRect& scissor);
    const FloatRect& getScissor() const;
#else
    void setCenter(float x, float y);
    void setSize(float width, float height);
    void move(float offsetX, float offsetY);
    void reset(const FloatRect& rectangle);
#endif

    // Takes what the view shows to the square from -1 to 1, with y upwards.
    const Transform& getTransform() const;
    const Transform& getInverseTransform() const;

private:
    friend class RenderTarget;

    Vector2f m_center{500, 500};
    Vector2f m_size{1000, 1000};
    priv::Rotation m_rotation{};
    FloatRect m_viewport{{0, 0}, {1, 1}};
    FloatRect m_scissor{{0, 0}, {1, 1}};
    mutable Transform m_transform;
    mutable Transform m_inverse;
};

} // namespace sf
