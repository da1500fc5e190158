#pragma once

#include <SFML/Graphics/Glyph.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/System/String.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <tuple>

namespace sf {

// The host keeps the font itself, and lays out text with it.
class Font {
public:
    struct Info {
        std::string family;
    };

    Font();

#if SFML_VERSION_MAJOR >= 3
    explicit Font(const priv::Path& path);
    Font(const void* data, std::size_t size);
    explicit Font(InputStream& stream);

    bool openFromFile(const priv::Path& path);
    bool openFromMemory(const void* data, std::size_t size);
    bool openFromStream(InputStream& stream);
    float getAscent(unsigned int size) const;
    float getDescent(unsigned int size) const;
#else
    bool loadFromFile(const priv::Path& path);
    bool loadFromMemory(const void* data, std::size_t size);
    bool loadFromStream(InputStream& stream);
#endif

    const Font::Info& getInfo() const;
    const Glyph& getGlyph(priv::Letter letter, unsigned int size, bool bold,
                          float outlineThickness = 0) const;
    bool hasGlyph(priv::Letter letter) const;
    float getKerning(std::uint32_t first, std::uint32_t second, unsigned int size,
                     bool bold = false) const;
    float getLineSpacing(unsigned int size) const;
    float getUnderlinePosition(unsigned int size) const;
    float getUnderlineThickness(unsigned int size) const;
    // The texture is empty. Games ask for it to turn its smoothing off.
    const Texture& getTexture(unsigned int size) const;
    void setSmooth(bool smooth);
    bool isSmooth() const;

private:
    friend class Text;

    // Shows whether a font on the stack is still there. The runtime checks only the heap.
    struct Life {
        static constexpr std::uint32_t living = 0x466F6E74;
        ~Life() { mark = 0; }
        volatile std::uint32_t mark = living;
    };

    bool load(const priv::Asset& asset);
    host::FontMetrics metrics(unsigned int size) const;

    Life m_life;
    int m_id = 0;
    bool m_smooth = true;
    Info m_info;
    Texture m_texture;
    mutable std::map<std::tuple<priv::Letter, unsigned int, bool, float>, Glyph> m_glyphs;
};

} // namespace sf
