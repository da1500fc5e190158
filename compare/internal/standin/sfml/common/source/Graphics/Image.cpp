#include <SFML/Graphics/Image.hpp>

#include <SFML/Private/Asset.hpp>
#include <SFML/Private/Require.hpp>
#include <SFML/Private/Surface.hpp>

#include <algorithm>
#include <cstring>

namespace sf {

namespace {

// The colour that results when above is laid over below.
Color layOver(Color above, Color below) {
    const int alpha = above.a + below.a - above.a * below.a / 255;
    if (alpha == 0) {
        return {above.r, above.g, above.b, 0};
    }
    const auto mix = [&](int top, int bottom) {
        return static_cast<std::uint8_t>((top * above.a + bottom * (alpha - above.a)) / alpha);
    };
    return {mix(above.r, below.r), mix(above.g, below.g), mix(above.b, below.b),
            static_cast<std::uint8_t>(alpha)};
}

} // namespace

Image::Image() = default;

#if SFML_VERSION_MAJOR >= 3
Image::Image(Vector2u size, Color color) {
    fill(size, color);
}

Image::Image(Vector2u size, const std::uint8_t* pixels) {
    assign(size, pixels);
}

Image::Image(const priv::Path& path) {
    priv::require(loadFromFile(path), "Failed to open image from file");
}

Image::Image(const void* data, std::size_t size) {
    priv::require(loadFromMemory(data, size), "Failed to open image from memory");
}

Image::Image(InputStream& stream) {
    priv::require(loadFromStream(stream), "Failed to open image from stream");
}

void Image::resize(Vector2u size, Color color) {
    fill(size, color);
}

void Image::resize(Vector2u size, const std::uint8_t* pixels) {
    assign(size, pixels);
}

std::optional<std::vector<std::uint8_t>> Image::saveToMemory(std::string_view format) const {
    std::vector<std::uint8_t> bytes;
    if (!encode(std::string(format), bytes)) {
        return std::nullopt;
    }
    return bytes;
}

bool Image::copy(const Image& source, Vector2u destination, const IntRect& area, bool applyAlpha) {
    return paste(source, destination, area, applyAlpha);
}

void Image::setPixel(Vector2u place, Color color) {
    m_pixels[indexOf(place)] = color;
}

Color Image::getPixel(Vector2u place) const {
    return m_pixels[indexOf(place)];
}
#else
void Image::create(unsigned int width, unsigned int height, const Color& color) {
    fill({width, height}, color);
}

void Image::create(unsigned int width, unsigned int height, const Uint8* pixels) {
    assign({width, height}, pixels);
}

bool Image::saveToMemory(std::vector<Uint8>& output, const std::string& format) const {
    return encode(format, output);
}

void Image::copy(const Image& source, unsigned int x, unsigned int y, const IntRect& area,
                 bool applyAlpha) {
    paste(source, {x, y}, area, applyAlpha);
}

void Image::setPixel(unsigned int x, unsigned int y, const Color& color) {
    m_pixels[indexOf({x, y})] = color;
}

Color Image::getPixel(unsigned int x, unsigned int y) const {
    return m_pixels[indexOf({x, y})];
}
#endif

bool Image::loadFromFile(const priv::Path& path) {
    return load(priv::Asset(path));
}

bool Image::loadFromMemory(const void* data, std::size_t size) {
    return load(priv::Asset(data, size));
}

bool Image::loadFromStream(InputStream& stream) {
    return load(priv::Asset(stream));
}

bool Image::saveToFile(const priv::Path& path) const {
    return host::savePicture(upload().id(), priv::Asset(path).source());
}

Vector2u Image::getSize() const {
    return m_size;
}

const std::uint8_t* Image::getPixelsPtr() const {
    return m_pixels.empty() ? nullptr : reinterpret_cast<const std::uint8_t*>(m_pixels.data());
}

void Image::createMaskFromColor(priv::Passed<Color> color, std::uint8_t alpha) {
    const Color masked = color;
    for (Color& pixel : m_pixels) {
        if (pixel == masked) {
            pixel.a = alpha;
        }
    }
}

void Image::flipHorizontally() {
    for (Color* row = m_pixels.data(); row != m_pixels.data() + m_pixels.size(); row += m_size.x) {
        std::reverse(row, row + m_size.x);
    }
}

void Image::flipVertically() {
    std::reverse(m_pixels.begin(), m_pixels.end());
    flipHorizontally();
}

std::size_t Image::indexOf(Vector2u place) const {
    return place.y * m_size.x + place.x;
}

void Image::fill(Vector2u size, Color color) {
    m_size = size.x > 0 && size.y > 0 ? size : Vector2u();
    m_pixels.assign(std::size_t{m_size.x} * m_size.y, color);
}

void Image::assign(Vector2u size, const std::uint8_t* pixels) {
    m_size = pixels != nullptr && size.x > 0 && size.y > 0 ? size : Vector2u();
    const auto* first = reinterpret_cast<const Color*>(pixels);
    m_pixels = std::vector<Color>(first, first + std::size_t{m_size.x} * m_size.y);
}

bool Image::load(const priv::Asset& asset) {
    const priv::Surface surface(asset.source(), {});
    if (surface.id() == 0) {
        return asset.fail("image");
    }
    download(surface);
    return true;
}

void Image::download(const priv::Surface& surface) {
    fill(surface.size(), Color());
    host::readPixels(surface.id(), m_pixels.data());
}

priv::Surface Image::upload() const {
    priv::Surface surface(host::SurfaceKind::Texture, m_size);
    const host::Area all{0, 0, static_cast<int>(m_size.x), static_cast<int>(m_size.y)};
    host::writePixels(surface.id(), &all, m_pixels.data());
    return surface;
}

bool Image::encode(const std::string& format, std::vector<std::uint8_t>& output) const {
    const priv::Surface surface = upload();
    const host::Source name{0, format.data(), format.size()};
    const int size = host::encodePicture(surface.id(), &name, nullptr, 0);
    if (size < 0) {
        return false;
    }
    output.resize(size);
    host::encodePicture(surface.id(), &name, output.data(), output.size());
    return true;
}

bool Image::paste(const Image& source, Vector2u destination, const IntRect& area, bool applyAlpha) {
    const bool whole = priv::sizeOf(area).x == 0 || priv::sizeOf(area).y == 0;
    const Vector2u from = whole ? Vector2u() : Vector2u(priv::cornerOf(area));
    const Vector2u wanted = whole ? source.m_size : Vector2u(priv::sizeOf(area));
    if (from.x >= source.m_size.x || from.y >= source.m_size.y || destination.x >= m_size.x ||
        destination.y >= m_size.y) {
        return false;
    }
    const unsigned int width =
        std::min({wanted.x, source.m_size.x - from.x, m_size.x - destination.x});
    const unsigned int height =
        std::min({wanted.y, source.m_size.y - from.y, m_size.y - destination.y});
    for (Vector2u step; step.y < height; ++step.y) {
        for (step.x = 0; step.x < width; ++step.x) {
            const Color above = source.m_pixels[source.indexOf(from + step)];
            Color& below = m_pixels[indexOf(destination + step)];
            below = applyAlpha ? layOver(above, below) : above;
        }
    }
    return true;
}

} // namespace sf
