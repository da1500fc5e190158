#pragma once
#include <cstdlib>
#include "projectile.h"

class Meteorite : public Projectile
{
  sf::CircleShape ball;

public:
  Meteorite() : ball(4, 8)
  {
    int startX = 10 + rand() % (viewWidth - 20);
    int endX = 10 + rand() % (viewWidth - 20);
    int frames = 420 + rand() % 120;

    pos = sf::Vector2f((float)startX, 0);
    perFrame.x = (endX - startX) / frames;
    perFrame.y = (float)groundHeight / frames;

    ball.setOrigin(4, 4);
    ball.setFillColor(sf::Color(255, 90, 0));
  }

  void nextFrame() { pos += perFrame; }

  void paint(sf::RenderWindow &window)
  {
    ball.setPosition(pos);
    window.draw(ball);
  }

  bool reachedGoal() { return pos.y >= groundHeight; }
  bool dangerous() { return true; }
};
