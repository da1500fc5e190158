#include <SFML/Graphics/Text.hpp>

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Private/HostRect.hpp>

#include <algorithm>
#include <host/Checks.hpp>

namespace sf {

#if SFML_VERSION_MAJOR >= 3
Text::Text(const Font& font, const String& string, unsigned int size)
    : m_font(&font), m_size(size) {
    setString(string);
}

const Font& Text::getFont() const {
    return *m_font;
}

void Text::setLineAlignment(LineAlignment alignment) {
    m_alignment = alignment;
    m_measured = false;
}

Text::LineAlignment Text::getLineAlignment() const {
    return m_alignment;
}
#else
Text::Text() = default;

Text::Text(const String& string, const Font& font, unsigned int size)
    : m_font(&font), m_size(size) {
    setString(string);
}

const Font* Text::getFont() const {
    return m_font;
}

void Text::setColor(const Color& color) {
    setFillColor(color);
}

const Color& Text::getColor() const {
    return m_fill;
}
#endif

void Text::setString(const String& string) {
    if (string != m_string) {
        m_string = string;
        m_letters.assign(string.getData(), string.getData() + string.getSize());
        m_measured = false;
    }
}

void Text::setFont(const Font& font) {
    m_font = &font;
    m_measured = false;
}

void Text::setCharacterSize(unsigned int size) {
    m_size = size;
    m_measured = false;
}

void Text::setLineSpacing(float factor) {
    m_lineSpacing = factor;
    m_measured = false;
}

void Text::setLetterSpacing(float factor) {
    m_letterSpacing = factor;
    m_measured = false;
}

void Text::setStyle(std::uint32_t style) {
    m_style = style;
    m_measured = false;
}

void Text::setFillColor(priv::Passed<Color> color) {
    m_fill = color;
}

void Text::setOutlineColor(priv::Passed<Color> color) {
    m_outline = color;
}

void Text::setOutlineThickness(float thickness) {
    m_thickness = thickness;
    m_measured = false;
}

const String& Text::getString() const {
    return m_string;
}

unsigned int Text::getCharacterSize() const {
    return m_size;
}

float Text::getLineSpacing() const {
    return m_lineSpacing;
}

float Text::getLetterSpacing() const {
    return m_letterSpacing;
}

std::uint32_t Text::getStyle() const {
    return m_style;
}

priv::Passed<Color> Text::getFillColor() const {
    return m_fill;
}

priv::Passed<Color> Text::getOutlineColor() const {
    return m_outline;
}

float Text::getOutlineThickness() const {
    return m_thickness;
}

Vector2f Text::findCharacterPos(std::size_t index) const {
    if (m_font == nullptr) {
        return {};
    }
    const host::TextLook current = look();
    host::Bounds place{};
    host::findLetter(&current, m_letters.data(), m_letters.size(), index, &place);
    return getTransform() * Vector2f(place.left, place.top);
}

FloatRect Text::getLocalBounds() const {
    if (m_font != nullptr && (!m_measured || m_measuredFont != m_font->m_id)) {
        const host::TextLook current = look();
        host::Bounds bounds{};
        host::measureText(&current, m_letters.data(), m_letters.size(), &bounds);
        m_bounds = priv::fromHost(bounds);
        m_measured = true;
        m_measuredFont = current.font;
    }
    return m_bounds;
}

FloatRect Text::getGlobalBounds() const {
    return getTransform().transformRect(getLocalBounds());
}

void Text::draw(RenderTarget& target, RenderStates states) const {
    if (m_font != nullptr) {
        if (m_font->m_life.mark != Font::Life::living) {
            host::fault(host::Fault::DestroyedFont, nullptr);
        }
        const host::Placement placement = target.place(this, states, getTransform(), nullptr);
        const host::TextLook current = look();
        host::drawText(&placement, &current, m_letters.data(), m_letters.size());
    }
}

host::TextLook Text::look() const {
#if SFML_VERSION_MAJOR >= 3
    const int alignment = std::max(static_cast<int>(m_alignment) - 1, 0);
#else
    const int alignment = 0;
#endif

    return {m_font->m_id, m_fill.toInteger(), m_outline.toInteger(), m_thickness, m_size,
            m_style,      m_letterSpacing,    m_lineSpacing,         alignment};
}

} // namespace sf
