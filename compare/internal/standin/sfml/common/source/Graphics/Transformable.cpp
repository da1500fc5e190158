#include <SFML/Graphics/Transformable.hpp>

#include <cmath>

namespace sf {

Transformable::Transformable() = default;

Transformable::~Transformable() = default;

void Transformable::setPosition(priv::Passed<Vector2f> position) {
    m_position = position;
    m_stale = true;
}

void Transformable::setRotation(priv::Rotation angle) {
    m_rotation = priv::wrap(angle);
    m_stale = true;
}

void Transformable::setScale(priv::Passed<Vector2f> factors) {
    m_scale = factors;
    m_stale = true;
}

void Transformable::setOrigin(priv::Passed<Vector2f> origin) {
    m_origin = origin;
    m_stale = true;
}

priv::Passed<Vector2f> Transformable::getPosition() const {
    return m_position;
}

priv::Rotation Transformable::getRotation() const {
    return m_rotation;
}

priv::Passed<Vector2f> Transformable::getScale() const {
    return m_scale;
}

priv::Passed<Vector2f> Transformable::getOrigin() const {
    return m_origin;
}

void Transformable::move(priv::Passed<Vector2f> offset) {
    setPosition(m_position + offset);
}

void Transformable::rotate(priv::Rotation angle) {
    setRotation(m_rotation + angle);
}

void Transformable::scale(priv::Passed<Vector2f> factors) {
    setScale({m_scale.x * factors.x, m_scale.y * factors.y});
}

#if SFML_VERSION_MAJOR == 2
void Transformable::setPosition(float x, float y) {
    setPosition({x, y});
}

void Transformable::setScale(float factorX, float factorY) {
    setScale({factorX, factorY});
}

void Transformable::setOrigin(float x, float y) {
    setOrigin({x, y});
}

void Transformable::move(float offsetX, float offsetY) {
    move({offsetX, offsetY});
}

void Transformable::scale(float factorX, float factorY) {
    scale({factorX, factorY});
}
#endif

const Transform& Transformable::getTransform() const {
    if (m_stale) {
        const float angle = priv::toRadians(m_rotation);
        const Vector2f unit =
            angle == 0 ? Vector2f(1, 0) : Vector2f(std::cos(angle), std::sin(angle));
        const Vector2f xAxis = unit * m_scale.x;
        const Vector2f yAxis = Vector2f(-unit.y, unit.x) * m_scale.y;
        const Vector2f shift = -m_origin.x * xAxis - m_origin.y * yAxis + m_position;
        m_transform = {xAxis.x, yAxis.x, shift.x, xAxis.y, yAxis.y, shift.y, 0, 0, 1};
        m_stale = false;
    }
    return m_transform;
}

const Transform& Transformable::getInverseTransform() const {
    m_inverse = getTransform().getInverse();
    return m_inverse;
}

} // namespace sf
