#pragma once
#include <vector>
#include "missile.h"

class Tower
{
  sf::RectangleShape shape;
  int framesSinceShot = framesPerSecond;

public:
  Tower() : shape(sf::Vector2f(12, 14))
  {
    shape.setOrigin(6, 0);
    shape.setPosition(viewWidth / 2, groundHeight - 14);
    shape.setFillColor(sf::Color::Cyan);
  }

  void nextFrame() { framesSinceShot++; }

  void shoot(sf::Vector2f goal, std::vector<Projectile *> &list)
  {
    if (framesSinceShot >= framesPerSecond)
      framesSinceShot = 0;
      list.push_back(new Missile(shape.getPosition(), goal));
  }

  void paint(sf::RenderWindow &window) { window.draw(shape); }
};
