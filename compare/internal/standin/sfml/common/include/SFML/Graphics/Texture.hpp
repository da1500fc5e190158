#pragma once

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderStates.hpp>
#include <SFML/Private/Surface.hpp>
#include <SFML/Window/GlResource.hpp>

namespace sf {

class Window;

// The pixels stay with the host, which decodes a file only if somebody looks at them.
class Texture : GlResource {
public:
    Texture();
    Texture(const Texture& other);
    Texture& operator=(const Texture& other);
    ~Texture();

#if SFML_VERSION_MAJOR >= 3
    Texture(Texture&& other) noexcept;
    Texture& operator=(Texture&& other) noexcept;
    explicit Texture(const priv::Path& path, bool sRgb = false);
    Texture(const priv::Path& path, bool sRgb, const IntRect& area);
    Texture(const void* data, std::size_t size, bool sRgb = false);
    Texture(const void* data, std::size_t size, bool sRgb, const IntRect& area);
    explicit Texture(InputStream& stream, bool sRgb = false);
    Texture(InputStream& stream, bool sRgb, const IntRect& area);
    explicit Texture(const Image& image, bool sRgb = false);
    Texture(const Image& image, bool sRgb, const IntRect& area);
    explicit Texture(Vector2u size, bool sRgb = false);

    bool resize(Vector2u size, bool sRgb = false);
    bool loadFromFile(const priv::Path& path, bool sRgb = false, const IntRect& area = {});
    bool loadFromMemory(const void* data, std::size_t size, bool sRgb = false,
                        const IntRect& area = {});
    bool loadFromStream(InputStream& stream, bool sRgb = false, const IntRect& area = {});
    bool loadFromImage(const Image& image, bool sRgb = false, const IntRect& area = {});

    void update(const std::uint8_t* pixels, Vector2u size, Vector2u destination);
    void update(const Texture& texture, Vector2u destination);
    void update(const Image& image, Vector2u destination);
    void update(const Window& window, Vector2u destination);
    static void bind(const Texture* texture, CoordinateType type = CoordinateType::Normalized);
#else
    enum CoordinateType { Normalized, Pixels };

    bool create(unsigned int width, unsigned int height);
    bool loadFromFile(const priv::Path& path, const IntRect& area = IntRect());
    bool loadFromMemory(const void* data, std::size_t size, const IntRect& area = IntRect());
    bool loadFromStream(InputStream& stream, const IntRect& area = IntRect());
    bool loadFromImage(const Image& image, const IntRect& area = IntRect());

    void update(const Uint8* pixels, unsigned int width, unsigned int height, unsigned int x,
                unsigned int y);
    void update(const Texture& texture, unsigned int x, unsigned int y);
    void update(const Image& image, unsigned int x, unsigned int y);
    void update(const Window& window, unsigned int x, unsigned int y);
    void setSrgb(bool sRgb);
    static void bind(const Texture* texture, CoordinateType type = Normalized);
#endif

    void update(const std::uint8_t* pixels);
    void update(const Texture& texture);
    void update(const Image& image);
    void update(const Window& window);

    Vector2u getSize() const;
    Image copyToImage() const;
    void setSmooth(bool smooth);
    bool isSmooth() const;
    void setRepeated(bool repeated);
    bool isRepeated() const;
    bool isSrgb() const;
    bool generateMipmap();
    void swap(Texture& other) noexcept;
    unsigned int getNativeHandle() const;
    static unsigned int getMaximumSize();

private:
    friend class RenderTarget;
    friend class RenderTexture;

    // Takes the surface in place of its own, unless it could not be made.
    bool adopt(priv::Surface surface);
    void applySampling() const;
    bool load(const priv::Asset& asset, const IntRect& area);
    bool load(const Image& image, const IntRect& area);
    void write(const std::uint8_t* pixels, Vector2u size, Vector2u destination);
    void paste(int surface, Vector2u destination);

    priv::Surface m_surface;
    bool m_smooth = false;
    bool m_repeated = false;
    bool m_sRgb = false;
};

#if SFML_VERSION_MAJOR >= 3
void swap(Texture& left, Texture& right) noexcept;
#endif

} // namespace sf
