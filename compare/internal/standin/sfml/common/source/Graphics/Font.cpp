#include <SFML/Graphics/Font.hpp>

#include <SFML/Private/Asset.hpp>
#include <SFML/Private/HostRect.hpp>
#include <SFML/Private/Require.hpp>

#include <cmath>

namespace sf {

Font::Font() = default;

#if SFML_VERSION_MAJOR >= 3
Font::Font(const priv::Path& path) {
    priv::require(openFromFile(path), "Failed to open font from file");
}

Font::Font(const void* data, std::size_t size) {
    priv::require(openFromMemory(data, size), "Failed to open font from memory");
}

Font::Font(InputStream& stream) {
    priv::require(openFromStream(stream), "Failed to open font from stream");
}

bool Font::openFromFile(const priv::Path& path) {
    return load(priv::Asset(path));
}

bool Font::openFromMemory(const void* data, std::size_t size) {
    return load(priv::Asset(data, size));
}

bool Font::openFromStream(InputStream& stream) {
    return load(priv::Asset(stream));
}

float Font::getAscent(unsigned int size) const {
    return metrics(size).ascent;
}

float Font::getDescent(unsigned int size) const {
    return -metrics(size).descent;
}
#else
bool Font::loadFromFile(const priv::Path& path) {
    return load(priv::Asset(path));
}

bool Font::loadFromMemory(const void* data, std::size_t size) {
    return load(priv::Asset(data, size));
}

bool Font::loadFromStream(InputStream& stream) {
    return load(priv::Asset(stream));
}
#endif

const Font::Info& Font::getInfo() const {
    return m_info;
}

const Glyph& Font::getGlyph(priv::Letter letter, unsigned int size, bool bold,
                            float outlineThickness) const {
    const auto [entry, isNew] = m_glyphs.try_emplace({letter, size, bold, outlineThickness});
    Glyph& glyph = entry->second;
    if (isNew) {
        host::Glyph measured{};
        host::measureGlyph(m_id, size, bold, letter, &measured);
        const host::Bounds ink = measured.bounds;
        const float margin = ink.width > 0 ? std::ceil(outlineThickness) : 0;
        glyph.advance = measured.advance;
        glyph.bounds = priv::fromHost(
            {ink.left - margin, ink.top - margin, ink.width + 2 * margin, ink.height + 2 * margin});
        glyph.textureRect = IntRect({0, 0}, Vector2i(priv::sizeOf(glyph.bounds)));
    }
    return glyph;
}

bool Font::hasGlyph(priv::Letter letter) const {
    host::Glyph measured{};
    host::measureGlyph(m_id, 1, false, letter, &measured);
    return measured.exists != 0;
}

float Font::getKerning(std::uint32_t first, std::uint32_t second, unsigned int size,
                       bool /*bold*/) const {
    return host::kerning(m_id, size, first, second);
}

float Font::getLineSpacing(unsigned int size) const {
    return metrics(size).lineSpacing;
}

float Font::getUnderlinePosition(unsigned int size) const {
    return metrics(size).underlinePosition;
}

float Font::getUnderlineThickness(unsigned int size) const {
    return metrics(size).underlineThickness;
}

const Texture& Font::getTexture(unsigned int /*size*/) const {
    return m_texture;
}

void Font::setSmooth(bool smooth) {
    m_smooth = smooth;
}

bool Font::isSmooth() const {
    return m_smooth;
}

bool Font::load(const priv::Asset& asset) {
    m_id = host::loadFont(asset.source());
    m_glyphs.clear();
    m_info.family.resize(std::max(host::fontFamily(m_id, nullptr, 0), 0));
    host::fontFamily(m_id, m_info.family.data(), m_info.family.size());
    return m_id != 0 || asset.fail("font");
}

host::FontMetrics Font::metrics(unsigned int size) const {
    host::FontMetrics measured{};
    host::measureFont(m_id, size, &measured);
    return measured;
}

} // namespace sf
