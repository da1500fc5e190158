#pragma once
#include <SFML/Graphics.hpp>
#include "settings.h"

class Projectile
{
public:
  virtual void nextFrame() = 0;
  virtual void paint(sf::RenderWindow &window) = 0;
  virtual bool reachedGoal() = 0;
  virtual bool dangerous() = 0;

  sf::Vector2f pos;
  sf::Vector2f perFrame;
  bool used = false;
};
