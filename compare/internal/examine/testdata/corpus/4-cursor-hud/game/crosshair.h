#pragma once
#include <SFML/Graphics.hpp>
#include <algorithm>
#include <string>

// The HUD follows the mouse so you never have to look away from where you aim.
// Dots over the cross = lives, number under it = score.
class Crosshair
{
public:
  void paint(sf::RenderWindow &window, sf::Font &font, int lives, int score)
  {
    sf::Vector2f size = window.getView().getSize();
    sf::Vector2f mouse = window.mapPixelToCoords(sf::Mouse::getPosition(window));

    sf::Vertex cross[4] = {mouse + sf::Vector2f(-9, 0), mouse + sf::Vector2f(9, 0),
                           mouse + sf::Vector2f(0, -9), mouse + sf::Vector2f(0, 9)};
    window.draw(cross, 4, sf::Lines);

    // keep the info inside the window even if the mouse is outside
    float x = std::max(45.f, std::min(mouse.x, size.x - 45));
    float y = std::max(35.f, std::min(mouse.y, size.y - 45));

    sf::CircleShape dot(5);
    dot.setFillColor(sf::Color::Green);
    for (int i = 0; i < lives; i++)
    {
      dot.setPosition(x - 20 + i * 15, y - 28);
      window.draw(dot);
    }

    sf::Text number(std::to_string(score), font, 18);
    number.setPosition(x - number.getLocalBounds().width / 2, y + 14);
    window.draw(number);
  }
};
