#pragma once

#include <SFML/Graphics.hpp>
#include <string>

inline void drawText(sf::RenderTarget& target, const sf::Font& font, const std::string& words,
                     sf::Vector2f position, unsigned size = 24) {
    sf::Text text(words, font, size);
    text.setPosition(position);
    target.draw(text);
}
