#pragma once

#include "MathUtil.hpp"

#include <SFML/Graphics.hpp>
#include <string>
#include <vector>

// The palette, and SFML's shapes and texts made in one call each.
namespace art {

inline const sf::Color sky(0x141A3CFF);
inline const sf::Color ground(0x080A1CFF);
inline const sf::Color ink(0xEEF3FFFF);
inline const sf::Color line(0x39426FFF);
inline const sf::Color highlight(0x23788CFF);
inline const sf::Color steel(0x8FA3CCFF);
inline const sf::Color accent(0x5CE1F2FF);
inline const sf::Color warm(0xFFB050FF);
inline const sf::Color fire(0xFF7A33FF);
inline const sf::Color rock(0x4C3418FF);

// Returns the colour with its opacity multiplied by a factor from 0 to 1.
sf::Color faded(sf::Color color, double opacity);

// Returns the transform that turns a figure by degrees and moves it to position.
sf::Transform placed(Vector position, double degrees);

sf::CircleShape disc(Vector center, double radius, sf::Color color);
sf::RectangleShape box(Vector corner, Vector size, sf::Color color);
sf::ConvexShape polygon(const std::vector<sf::Vector2f>& corners, sf::Color color);

// Returns font.ttf, or else a font of the system, which is found from any working directory.
// Throws std::runtime_error if there is none.
sf::Font loadFont();

// The text is in UTF-8. The font must live for as long as the result does.
sf::Text heading(const sf::Font& font, const std::string& text, Vector center);
sf::Text label(const sf::Font& font, const std::string& text, Vector center, sf::Color color = ink);

} // namespace art
