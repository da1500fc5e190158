#pragma once
#include <cmath>
#include "projectile.h"

class Missile : public Projectile
{
  sf::VertexArray smoke;
  sf::RectangleShape tip;
  int framesLeft;

public:
  Missile(sf::Vector2f start, sf::Vector2f goal) : smoke(sf::Points), tip(sf::Vector2f(2, 2))
  {
    pos = start;
    // about 3 pixels per frame, at least one frame so there is no division by zero
    framesLeft = 1 + (int)(std::hypot(goal.x - start.x, goal.y - start.y) / 3);
    perFrame = (goal - start) / (float)framesLeft;
    tip.setOrigin(1, 1);
  }

  void nextFrame()
  {
    smoke.append(sf::Vertex(pos, sf::Color(160, 160, 160)));
    pos += perFrame;
    framesLeft--;
  }

  void paint(sf::RenderWindow &window)
  {
    tip.setPosition(pos);
    window.draw(smoke);
    window.draw(tip);
  }

  bool reachedGoal() { return framesLeft <= 0; }
  bool dangerous() { return false; }
};
