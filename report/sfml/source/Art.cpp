#include "Art.hpp"

#include "FontData.hpp" // CMakeLists.txt makes it from a font file

#include <cmath>
#include <cstdint>
#include <stdexcept>

namespace art {

constexpr unsigned headingSize = 64;
constexpr unsigned labelSize = 24;

sf::Color faded(sf::Color color, double opacity) {
    color.a = static_cast<std::uint8_t>(color.a * opacity);
    return color;
}

sf::Transform placed(Vector position, double degrees) {
    sf::Transform transform;
    transform.translate(sf::Vector2f(position));
#if SFML_VERSION_MAJOR >= 3
    return transform.rotate(sf::degrees(static_cast<float>(degrees)));
#else
    return transform.rotate(static_cast<float>(degrees));
#endif
}

sf::CircleShape disc(Vector center, double radius, sf::Color color) {
    sf::CircleShape shape(static_cast<float>(radius));
    shape.setPosition(sf::Vector2f(center - Vector(radius, radius)));
    shape.setFillColor(color);
    return shape;
}

sf::RectangleShape box(Vector corner, Vector size, sf::Color color) {
    sf::RectangleShape shape{sf::Vector2f(size)};
    shape.setPosition(sf::Vector2f(corner));
    shape.setFillColor(color);
    return shape;
}

sf::ConvexShape polygon(const std::vector<sf::Vector2f>& corners, sf::Color color) {
    sf::ConvexShape shape(corners.size());
    for (std::size_t index = 0; index < corners.size(); ++index) {
        shape.setPoint(index, corners[index]);
    }
    shape.setFillColor(color);
    return shape;
}

sf::Font loadFont() {
    sf::Font font;
#if SFML_VERSION_MAJOR >= 3
    const bool loaded = font.openFromMemory(fontData, sizeof fontData);
#else
    const bool loaded = font.loadFromMemory(fontData, sizeof fontData);
#endif
    if (!loaded) {
        throw std::runtime_error("the font that the program was built with cannot be read");
    }
    return font;
}

static sf::Text centered(const sf::Font& font, const std::string& text, Vector center,
                         unsigned size, sf::Color color) {
    const sf::String letters = sf::String::fromUtf8(text.begin(), text.end());
#if SFML_VERSION_MAJOR >= 3
    sf::Text result(font, letters, size);
    const double width = result.getLocalBounds().size.x;
#else
    sf::Text result(letters, font, size);
    const double width = result.getLocalBounds().width;
#endif
    // Whole pixels keep the letters sharp. The middle of a capital is about 0.63 sizes down.
    const Vector corner(std::round(center.x - width / 2), std::round(center.y - 0.63 * size));
    result.setPosition(sf::Vector2f(corner));
    result.setFillColor(color);
    return result;
}

sf::Text heading(const sf::Font& font, const std::string& text, Vector center) {
    return centered(font, text, center, headingSize, ink);
}

sf::Text label(const sf::Font& font, const std::string& text, Vector center, sf::Color color) {
    return centered(font, text, center, labelSize, color);
}

} // namespace art
