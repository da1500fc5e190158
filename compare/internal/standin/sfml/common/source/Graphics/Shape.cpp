#include <SFML/Graphics/Shape.hpp>

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Private/HostRect.hpp>

namespace sf {

void Shape::setTexture(const Texture* texture, bool resetRect) {
    if (texture != nullptr && (resetRect || (m_texture == nullptr && m_textureRect == IntRect()))) {
        m_textureRect = IntRect({0, 0}, Vector2i(texture->getSize()));
    }
    m_texture = texture;
}

void Shape::setTextureRect(const IntRect& rectangle) {
    m_textureRect = rectangle;
}

void Shape::setFillColor(priv::Passed<Color> color) {
    m_fill = color;
}

void Shape::setOutlineColor(priv::Passed<Color> color) {
    m_outline = color;
}

void Shape::setOutlineThickness(float thickness) {
    m_thickness = thickness;
    update();
}

const Texture* Shape::getTexture() const {
    return m_texture;
}

const IntRect& Shape::getTextureRect() const {
    return m_textureRect;
}

priv::Passed<Color> Shape::getFillColor() const {
    return m_fill;
}

priv::Passed<Color> Shape::getOutlineColor() const {
    return m_outline;
}

float Shape::getOutlineThickness() const {
    return m_thickness;
}

FloatRect Shape::getLocalBounds() const {
    if (!m_measured) {
        host::Bounds bounds{};
        host::measureShape(m_thickness, m_points.data(), m_points.size(), &bounds);
        m_bounds = priv::fromHost(bounds);
        m_measured = true;
    }
    return m_bounds;
}

FloatRect Shape::getGlobalBounds() const {
    return getTransform().transformRect(getLocalBounds());
}

#if SFML_VERSION_MAJOR >= 3
Vector2f Shape::getGeometricCenter() const {
    const std::size_t count = getPointCount();
    if (count == 0) {
        return {};
    }
    Vector2f weighted;
    float twiceArea = 0;
    Vector2f least = getPoint(0);
    Vector2f most = least;
    for (std::size_t i = 0; i < count; ++i) {
        const Vector2f from = getPoint(i);
        const Vector2f to = getPoint((i + 1) % count);
        twiceArea += from.cross(to);
        weighted += (from + to) * from.cross(to);
        least = {std::min(least.x, to.x), std::min(least.y, to.y)};
        most = {std::max(most.x, to.x), std::max(most.y, to.y)};
    }
    return twiceArea != 0 ? weighted / (3 * twiceArea) : (least + most) / 2.F;
}

void Shape::setMiterLimit(float limit) {
    m_miterLimit = limit;
}

float Shape::getMiterLimit() const {
    return m_miterLimit;
}
#endif

Shape::Shape() = default;

void Shape::update() {
    const std::size_t count = getPointCount();
    m_points.resize(count < 3 ? 0 : count);
    std::size_t index = 0;
    for (Vector2f& point : m_points) {
        point = getPoint(index++);
    }
    m_measured = false;
}

void Shape::draw(RenderTarget& target, RenderStates states) const {
    const host::Placement placement = target.place(this, states, getTransform(), m_texture);
    const host::ShapeLook look{m_fill.toInteger(), m_outline.toInteger(), m_thickness,
                               priv::toHost(m_textureRect)};
    host::drawShape(&placement, &look, m_points.data(), m_points.size());
}

} // namespace sf
