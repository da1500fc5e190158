#include <SFML/Graphics/View.hpp>

#include <cmath>

namespace sf {

View::View() = default;

View::View(const FloatRect& rectangle)
    : View(priv::cornerOf(rectangle) + priv::sizeOf(rectangle) / 2.F, priv::sizeOf(rectangle)) {}

View::View(priv::Passed<Vector2f> center, priv::Passed<Vector2f> size)
    : m_center(center), m_size(size) {}

void View::setCenter(priv::Passed<Vector2f> center) {
    m_center = center;
}

void View::setSize(priv::Passed<Vector2f> size) {
    m_size = size;
}

void View::setRotation(priv::Rotation angle) {
    m_rotation = priv::wrap(angle);
}

void View::setViewport(const FloatRect& viewport) {
    m_viewport = viewport;
}

priv::Passed<Vector2f> View::getCenter() const {
    return m_center;
}

priv::Passed<Vector2f> View::getSize() const {
    return m_size;
}

priv::Rotation View::getRotation() const {
    return m_rotation;
}

const FloatRect& View::getViewport() const {
    return m_viewport;
}

void View::move(priv::Passed<Vector2f> offset) {
    m_center += offset;
}

void View::rotate(priv::Rotation angle) {
    setRotation(m_rotation + angle);
}

void View::zoom(float factor) {
    m_size *= factor;
}

#if SFML_VERSION_MAJOR >= 3
void View::setScissor(const FloatRect& scissor) {
    m_scissor = scissor;
}

const FloatRect& View::getScissor() const {
    return m_scissor;
}
#else
void View::setCenter(float x, float y) {
    setCenter({x, y});
}

void View::setSize(float width, float height) {
    setSize({width, height});
}

void View::move(float offsetX, float offsetY) {
    move({offsetX, offsetY});
}

void View::reset(const FloatRect& rectangle) {
    m_size = rectangle.getSize();
    m_center = rectangle.getPosition() + m_size / 2.F;
    m_rotation = 0;
}
#endif

const Transform& View::getTransform() const {
    const float cosine = std::cos(priv::toRadians(m_rotation));
    const float sine = std::sin(priv::toRadians(m_rotation));
    const Vector2f zoom(2 / m_size.x, -2 / m_size.y);
    const Vector2f turned(m_center.x * cosine + m_center.y * sine,
                          m_center.y * cosine - m_center.x * sine);
    m_transform = {zoom.x * cosine,
                   zoom.x * sine,
                   -zoom.x * turned.x,
                   -zoom.y * sine,
                   zoom.y * cosine,
                   -zoom.y * turned.y,
                   0,
                   0,
                   1};
    return m_transform;
}

const Transform& View::getInverseTransform() const {
    m_inverse = getTransform().getInverse();
    return m_inverse;
}

} // namespace sf
