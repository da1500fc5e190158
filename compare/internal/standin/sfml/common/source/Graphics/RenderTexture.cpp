#include <SFML/Graphics/RenderTexture.hpp>

#include <SFML/Private/Require.hpp>

namespace sf {

RenderTexture::RenderTexture() = default;

#if SFML_VERSION_MAJOR >= 3
RenderTexture::RenderTexture(Vector2u size, const ContextSettings& /*settings*/) {
    priv::require(allocate(size), "Failed to create render texture");
}

bool RenderTexture::resize(Vector2u size, const ContextSettings& /*settings*/) {
    return allocate(size);
}

unsigned int RenderTexture::getMaximumAntiAliasingLevel() {
    return 8;
}
#else
bool RenderTexture::create(unsigned int width, unsigned int height, bool /*depthBuffer*/) {
    return allocate({width, height});
}

bool RenderTexture::create(unsigned int width, unsigned int height,
                           const ContextSettings& /*settings*/) {
    return allocate({width, height});
}

unsigned int RenderTexture::getMaximumAntialiasingLevel() {
    return 8;
}
#endif

void RenderTexture::setSmooth(bool smooth) {
    m_texture.setSmooth(smooth);
}

bool RenderTexture::isSmooth() const {
    return m_texture.isSmooth();
}

void RenderTexture::setRepeated(bool repeated) {
    m_texture.setRepeated(repeated);
}

bool RenderTexture::isRepeated() const {
    return m_texture.isRepeated();
}

bool RenderTexture::generateMipmap() {
    return m_texture.generateMipmap();
}

bool RenderTexture::setActive(bool /*active*/) {
    return m_surface != 0;
}

void RenderTexture::display() {
    host::finish(m_surface);
}

Vector2u RenderTexture::getSize() const {
    return m_texture.getSize();
}

bool RenderTexture::isSrgb() const {
    return false;
}

const Texture& RenderTexture::getTexture() const {
    return m_texture;
}

bool RenderTexture::allocate(Vector2u size) {
    if (!m_texture.adopt({host::SurfaceKind::RenderTexture, size})) {
        return false;
    }
    m_surface = m_texture.m_surface.id();
    initialize();
    return true;
}

} // namespace sf
