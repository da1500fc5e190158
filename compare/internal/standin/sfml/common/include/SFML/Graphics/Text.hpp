#pragma once

#include <SFML/Graphics/Drawable.hpp>
#include <SFML/Graphics/Font.hpp>
#include <SFML/Graphics/Transformable.hpp>
#include <SFML/Graphics/VertexArray.hpp>
#include <SFML/System/String.hpp>

#include <vector>

namespace sf {

class Text : public Drawable, public Transformable {
public:
    enum Style { Regular = 0, Bold = 1, Italic = 2, Underlined = 4, StrikeThrough = 8 };

#if SFML_VERSION_MAJOR >= 3
    enum class LineAlignment { Default, Left, Center, Right };

    Text(const Font& font, const String& string = "", unsigned int size = 30);
    Text(const Font&& font, String string = "", unsigned int size = 30) = delete;
    void setFont(const Font&& font) = delete;
    const Font& getFont() const;
    void setLineAlignment(LineAlignment alignment);
    Text::LineAlignment getLineAlignment() const;
#else
    Text();
    Text(const String& string, const Font& font, unsigned int size = 30);
    const Font* getFont() const;
    void setColor(const Color& color);
    const Color& getColor() const;
#endif

    void setString(const String& string);
    void setFont(const Font& font);
    void setCharacterSize(unsigned int size);
    void setLineSpacing(float factor);
    void setLetterSpacing(float factor);
    void setStyle(std::uint32_t style);
    void setFillColor(priv::Passed<Color> color);
    void setOutlineColor(priv::Passed<Color> color);
    void setOutlineThickness(float thickness);

    const String& getString() const;
    unsigned int getCharacterSize() const;
    float getLineSpacing() const;
    float getLetterSpacing() const;
    std::uint32_t getStyle() const;
    priv::Passed<Color> getFillColor() const;
    priv::Passed<Color> getOutlineColor() const;
    float getOutlineThickness() const;

    Vector2f findCharacterPos(std::size_t index) const;
    FloatRect getLocalBounds() const;
    FloatRect getGlobalBounds() const;

private:
    void draw(RenderTarget& target, RenderStates states) const override;
    host::TextLook look() const;

    String m_string;
    // A copy that is on the heap however short it is, as SFML's vertices are, so that a text that
    // is never destroyed leaks here too.
    std::vector<priv::Letter> m_letters;
    const Font* m_font = nullptr;
    unsigned int m_size = 30;
    float m_letterSpacing = 1;
    float m_lineSpacing = 1;
    std::uint32_t m_style = Regular;
    Color m_fill{255, 255, 255};
    Color m_outline;
    float m_thickness = 0;
#if SFML_VERSION_MAJOR >= 3
    LineAlignment m_alignment = LineAlignment::Default;
#endif

    mutable bool m_measured = false;
    mutable int m_measuredFont = 0;
    mutable FloatRect m_bounds;
};

} // namespace sf
