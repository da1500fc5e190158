#pragma once

#include <SFML/Graphics/Color.hpp>
#include <SFML/Graphics/Rect.hpp>
#include <SFML/Private/Files.hpp>

#include <string>
#include <vector>

namespace sf {

class InputStream;
namespace priv {
class Asset;
class Surface;
} // namespace priv

class Image {
public:
    Image();

#if SFML_VERSION_MAJOR >= 3
    explicit Image(Vector2u size, Color color = Color::Black);
    Image(Vector2u size, const std::uint8_t* pixels);
    explicit Image(const priv::Path& path);
    Image(const void* data, std::size_t size);
    explicit Image(InputStream& stream);

    void resize(Vector2u size, Color color = Color::Black);
    void resize(Vector2u size, const std::uint8_t* pixels);
    std::optional<std::vector<std::uint8_t>> saveToMemory(std::string_view format) const;
    bool copy(const Image& source, Vector2u destination, const IntRect& area = {},
              bool applyAlpha = false);
    void setPixel(Vector2u place, Color color);
    Color getPixel(Vector2u place) const;
#else
    void create(unsigned int width, unsigned int height, const Color& color = Color::Black);
    void create(unsigned int width, unsigned int height, const Uint8* pixels);
    bool saveToMemory(std::vector<Uint8>& output, const std::string& format) const;
    void copy(const Image& source, unsigned int x, unsigned int y, const IntRect& area = IntRect(),
              bool applyAlpha = false);
    void setPixel(unsigned int x, unsigned int y, const Color& color);
    Color getPixel(unsigned int x, unsigned int y) const;
#endif

    bool loadFromFile(const priv::Path& path);
    bool loadFromMemory(const void* data, std::size_t size);
    bool loadFromStream(InputStream& stream);
    bool saveToFile(const priv::Path& path) const;

    Vector2u getSize() const;
    const std::uint8_t* getPixelsPtr() const;
    void createMaskFromColor(priv::Passed<Color> color, std::uint8_t alpha = 0);
    void flipHorizontally();
    void flipVertically();

private:
    friend class Texture;

    std::size_t indexOf(Vector2u place) const;
    void fill(Vector2u size, Color color);
    void assign(Vector2u size, const std::uint8_t* pixels);
    bool load(const priv::Asset& asset);
    void download(const priv::Surface& surface);
    priv::Surface upload() const;
    bool encode(const std::string& format, std::vector<std::uint8_t>& output) const;
    bool paste(const Image& source, Vector2u destination, const IntRect& area, bool applyAlpha);

    Vector2u m_size;
    std::vector<Color> m_pixels;
};

} // namespace sf
