// The sizes of texts. FreeType fits letters to the pixels and the stand-in only rounds them, so a
// width may differ by 2 pixels and 4 in 100 of itself, and a height by 2 pixels.
#include "Report.hpp"

#include <algorithm>

void measure(const std::string& label, const sf::Text& text) {
    const sf::FloatRect bounds = text.getLocalBounds();
#if SFML_VERSION_MAJOR >= 3
    const sf::Vector2f corner = bounds.position;
    const sf::Vector2f size = bounds.size;
#else
    const sf::Vector2f corner(bounds.left, bounds.top);
    const sf::Vector2f size(bounds.width, bounds.height);
#endif
    roughly(label + " width", 2 + 0.04 * size.x, size.x, text.findCharacterPos(3).x,
            text.findCharacterPos(99).x);
    roughly(label + " height", 2, corner, size.y, text.findCharacterPos(99).y);
}

int main() {
    sf::Font font;
    // A missing file is not tried: the sandbox gives the game another font in its place.
    show("not a font", open(font, "picture.png"));
#if SFML_VERSION_MAJOR == 2
    measure("no font", makeText(font, "", 30));
#endif
    show("open", open(font, "font.ttf"));
    show("family", font.getInfo().family);
    for (const unsigned size : {12, 16, 20, 24, 30, 36, 48, 72}) {
        const std::string at = " at " + std::to_string(size);
        show("line spacing" + at, font.getLineSpacing(size));
        roughly("underline" + at, 0.05, font.getUnderlinePosition(size),
                font.getUnderlineThickness(size));
        roughly("glyph" + at, 2, font.getGlyph('g', size, false).advance,
                font.getGlyph('g', size, false).bounds);
        for (const char* string :
             {"Play", "Exit", "Score: 12340", "GAME OVER", "High scores", "AVATAR To", " a\tb ",
              "Lives: 3\nRound 2\n", "Press Enter to start a new game", ""}) {
            std::string label = string;
            label.erase(std::remove(label.begin(), label.end(), '\n'), label.end());
            measure(label + at, makeText(font, string, size));
        }
    }
    sf::Text text = makeText(font, L"St\u00e4ng\nspelet", 30);
    text.setStyle(sf::Text::Bold);
    measure("bold", text);
    text.setStyle(sf::Text::Italic | sf::Text::Underlined);
    measure("italic", text);
    text.setLetterSpacing(2.5F);
    text.setLineSpacing(1.5F);
    measure("spaced", text);
#if SINCE_2_6
    text.setOutlineThickness(3);
    measure("2.6 outlined", text);
    show("2.6 has glyph", font.hasGlyph('a'), font.hasGlyph(0x4E2D));
    text.setOutlineThickness(0);
#endif
    text.setPosition({100, 200});
    text.setScale({0.5F, 0.5F});
    text.setRotation(turn(90));
    roughly("placed", 2, text.getGlobalBounds());
    show("defaults", text.getFillColor(), text.getOutlineColor());
}
