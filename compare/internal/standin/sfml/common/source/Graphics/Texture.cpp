#include <SFML/Graphics/Texture.hpp>

#include <SFML/Private/Asset.hpp>
#include <SFML/Private/HostRect.hpp>
#include <SFML/Private/Require.hpp>
#include <SFML/Window/Window.hpp>

#include <utility>

namespace sf {

Texture::Texture() = default;

Texture::Texture(const Texture& other)
    : m_smooth(other.m_smooth), m_repeated(other.m_repeated), m_sRgb(other.m_sRgb) {
    if (adopt({host::SurfaceKind::Texture, other.getSize()})) {
        update(other);
    }
}

Texture& Texture::operator=(const Texture& other) {
    Texture copy(other);
    swap(copy);
    return *this;
}

Texture::~Texture() = default;

#if SFML_VERSION_MAJOR >= 3
Texture::Texture(Texture&& /*other*/) noexcept = default;

Texture& Texture::operator=(Texture&& /*other*/) noexcept = default;

Texture::Texture(const priv::Path& path, bool sRgb) : Texture(path, sRgb, {}) {}

Texture::Texture(const priv::Path& path, bool sRgb, const IntRect& area) {
    priv::require(loadFromFile(path, sRgb, area), "Failed to load texture from file");
}

Texture::Texture(const void* data, std::size_t size, bool sRgb) : Texture(data, size, sRgb, {}) {}

Texture::Texture(const void* data, std::size_t size, bool sRgb, const IntRect& area) {
    priv::require(loadFromMemory(data, size, sRgb, area), "Failed to load texture from memory");
}

Texture::Texture(InputStream& stream, bool sRgb) : Texture(stream, sRgb, {}) {}

Texture::Texture(InputStream& stream, bool sRgb, const IntRect& area) {
    priv::require(loadFromStream(stream, sRgb, area), "Failed to load texture from stream");
}

Texture::Texture(const Image& image, bool sRgb) : Texture(image, sRgb, {}) {}

Texture::Texture(const Image& image, bool sRgb, const IntRect& area) {
    priv::require(loadFromImage(image, sRgb, area), "Failed to load texture from image");
}

Texture::Texture(Vector2u size, bool sRgb) {
    priv::require(resize(size, sRgb), "Failed to create texture");
}

bool Texture::resize(Vector2u size, bool sRgb) {
    m_sRgb = sRgb;
    return adopt({host::SurfaceKind::Texture, size});
}

bool Texture::loadFromFile(const priv::Path& path, bool sRgb, const IntRect& area) {
    m_sRgb = sRgb;
    return load(priv::Asset(path), area);
}

bool Texture::loadFromMemory(const void* data, std::size_t size, bool sRgb, const IntRect& area) {
    m_sRgb = sRgb;
    return load(priv::Asset(data, size), area);
}

bool Texture::loadFromStream(InputStream& stream, bool sRgb, const IntRect& area) {
    m_sRgb = sRgb;
    return load(priv::Asset(stream), area);
}

bool Texture::loadFromImage(const Image& image, bool sRgb, const IntRect& area) {
    m_sRgb = sRgb;
    return load(image, area);
}

void Texture::update(const std::uint8_t* pixels, Vector2u size, Vector2u destination) {
    write(pixels, size, destination);
}

void Texture::update(const Texture& texture, Vector2u destination) {
    paste(texture.m_surface.id(), destination);
}

void Texture::update(const Image& image, Vector2u destination) {
    write(image.getPixelsPtr(), image.getSize(), destination);
}

void Texture::update(const Window& window, Vector2u destination) {
    paste(window.surfaceId(), destination);
}

void Texture::bind(const Texture* /*texture*/, CoordinateType /*type*/) {}
#else
bool Texture::create(unsigned int width, unsigned int height) {
    return adopt({host::SurfaceKind::Texture, {width, height}});
}

bool Texture::loadFromFile(const priv::Path& path, const IntRect& area) {
    return load(priv::Asset(path), area);
}

bool Texture::loadFromMemory(const void* data, std::size_t size, const IntRect& area) {
    return load(priv::Asset(data, size), area);
}

bool Texture::loadFromStream(InputStream& stream, const IntRect& area) {
    return load(priv::Asset(stream), area);
}

bool Texture::loadFromImage(const Image& image, const IntRect& area) {
    return load(image, area);
}

void Texture::update(const Uint8* pixels, unsigned int width, unsigned int height, unsigned int x,
                     unsigned int y) {
    write(pixels, {width, height}, {x, y});
}

void Texture::update(const Texture& texture, unsigned int x, unsigned int y) {
    paste(texture.m_surface.id(), {x, y});
}

void Texture::update(const Image& image, unsigned int x, unsigned int y) {
    write(image.getPixelsPtr(), image.getSize(), {x, y});
}

void Texture::update(const Window& window, unsigned int x, unsigned int y) {
    paste(window.surfaceId(), {x, y});
}

void Texture::setSrgb(bool sRgb) {
    m_sRgb = sRgb;
}

void Texture::bind(const Texture* /*texture*/, CoordinateType /*type*/) {}
#endif

void Texture::update(const std::uint8_t* pixels) {
    write(pixels, getSize(), {});
}

void Texture::update(const Texture& texture) {
    paste(texture.m_surface.id(), {});
}

void Texture::update(const Image& image) {
    write(image.getPixelsPtr(), image.getSize(), {});
}

void Texture::update(const Window& window) {
    paste(window.surfaceId(), {});
}

Vector2u Texture::getSize() const {
    return m_surface.size();
}

Image Texture::copyToImage() const {
    Image image;
    image.download(m_surface);
    return image;
}

void Texture::setSmooth(bool smooth) {
    m_smooth = smooth;
    applySampling();
}

bool Texture::isSmooth() const {
    return m_smooth;
}

void Texture::setRepeated(bool repeated) {
    m_repeated = repeated;
    applySampling();
}

bool Texture::isRepeated() const {
    return m_repeated;
}

bool Texture::isSrgb() const {
    return m_sRgb;
}

bool Texture::generateMipmap() {
    return m_surface.id() != 0;
}

void Texture::swap(Texture& other) noexcept {
    std::swap(m_surface, other.m_surface);
    std::swap(m_smooth, other.m_smooth);
    std::swap(m_repeated, other.m_repeated);
    std::swap(m_sRgb, other.m_sRgb);
}

unsigned int Texture::getNativeHandle() const {
    return m_surface.id();
}

unsigned int Texture::getMaximumSize() {
    return 16384;
}

bool Texture::adopt(priv::Surface surface) {
    if (surface.id() == 0) {
        return false;
    }
    m_surface = std::move(surface);
    applySampling();
    return true;
}

void Texture::applySampling() const {
    host::setSampling(m_surface.id(), m_smooth, m_repeated);
}

bool Texture::load(const priv::Asset& asset, const IntRect& area) {
    return adopt({asset.source(), priv::toHost(area)}) || asset.fail("image");
}

bool Texture::load(const Image& image, const IntRect& area) {
    const Vector2i wanted = priv::sizeOf(area);
    if (wanted.x == 0 || wanted.y == 0) {
        return adopt(image.upload());
    }
    const Vector2i from(std::max(priv::cornerOf(area).x, 0), std::max(priv::cornerOf(area).y, 0));
    const Vector2i room = Vector2i(image.getSize()) - from;
    const Vector2i size(std::min(wanted.x, room.x), std::min(wanted.y, room.y));
    if (size.x <= 0 || size.y <= 0) {
        return false;
    }
    Image part;
    part.fill(Vector2u(size), Color());
    part.paste(image, {}, {from, size}, false);
    return adopt(part.upload());
}

void Texture::write(const std::uint8_t* pixels, Vector2u size, Vector2u destination) {
    if (pixels != nullptr) {
        const host::Area area = priv::toHost({Vector2i(destination), Vector2i(size)});
        host::writePixels(m_surface.id(), &area, pixels);
    }
}

void Texture::paste(int surface, Vector2u destination) {
    host::pasteSurface(m_surface.id(), surface, destination.x, destination.y);
}

#if SFML_VERSION_MAJOR >= 3
void swap(Texture& left, Texture& right) noexcept {
    left.swap(right);
}
#endif

} // namespace sf
