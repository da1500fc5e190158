#include <SFML/Graphics/Sprite.hpp>

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Private/HostRect.hpp>

#include <cmath>

namespace sf {

Sprite::Sprite(const Texture& texture) {
    setTexture(texture, true);
}

Sprite::Sprite(const Texture& texture, const IntRect& rectangle)
    : m_texture(&texture), m_textureRect(rectangle) {}

#if SFML_VERSION_MAJOR >= 3
const Texture& Sprite::getTexture() const {
    return *m_texture;
}
#else
Sprite::Sprite() = default;

const Texture* Sprite::getTexture() const {
    return m_texture;
}
#endif

void Sprite::setTexture(const Texture& texture, bool resetRect) {
    if (resetRect || (m_texture == nullptr && m_textureRect == IntRect())) {
        m_textureRect = IntRect({0, 0}, Vector2i(texture.getSize()));
    }
    m_texture = &texture;
}

void Sprite::setTextureRect(const IntRect& rectangle) {
    m_textureRect = rectangle;
}

const IntRect& Sprite::getTextureRect() const {
    return m_textureRect;
}

void Sprite::setColor(priv::Passed<Color> color) {
    m_color = color;
}

priv::Passed<Color> Sprite::getColor() const {
    return m_color;
}

FloatRect Sprite::getLocalBounds() const {
    const Vector2f size(priv::sizeOf(m_textureRect));
    return {{0, 0}, {std::abs(size.x), std::abs(size.y)}};
}

FloatRect Sprite::getGlobalBounds() const {
    return getTransform().transformRect(getLocalBounds());
}

void Sprite::draw(RenderTarget& target, RenderStates states) const {
    if (m_texture != nullptr) {
        const host::Placement placement = target.place(this, states, getTransform(), m_texture);
        const host::SpriteLook look{m_color.toInteger(), priv::toHost(m_textureRect)};
        host::drawSprite(&placement, &look);
    }
}

} // namespace sf
