#include "Art.hpp"

#include <cmath>
#include <cstdint>
#include <fstream>
#include <stdexcept>

#ifndef FONT_FILE // CMake's -DFONT sets it
#define FONT_FILE "font.ttf"
#endif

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
    const std::vector<std::string> places = {
        FONT_FILE,
        "C:/Windows/Fonts/arial.ttf",
        "/System/Library/Fonts/Supplemental/Arial.ttf",
        "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
        "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
        "/usr/share/fonts/TTF/DejaVuSans.ttf",
    };
    sf::Font font;
    for (const std::string& place : places) {
#if SFML_VERSION_MAJOR >= 3
        const bool loaded = std::ifstream(place) && font.openFromFile(place);
#else
        const bool loaded = std::ifstream(place) && font.loadFromFile(place);
#endif
        if (loaded) {
            return font;
        }
    }
    throw std::runtime_error("no font was found: put one in the working directory, as font.ttf");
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
