#pragma once
#include "actor.h"

#define NUM_TOWERS 3

class Level
{
public:
  Level(sf::Font* f);
  ~Level();

  void think(float dt);
  void paint(sf::RenderTarget* rt);
  void click(vec2 at);

  void spawn(Actor* a) { actors.push_back(a); }
  void hurt() { if (lives > 0) lives--; }
  Actor* enemy_near(vec2 p, float r);
  bool lost() { return lives == 0; }

private:
  void next_stage();
  void text(sf::RenderTarget* rt, const char* s, float x, float y, int px, sf::Color c);

  sf::Font* font;
  std::vector<Actor*> actors;
  Tower* towers[NUM_TOWERS];

  int lives;
  int stage;
  int rocks_total;
  int rocks_sent;
  float intro;
  float drop;
};
