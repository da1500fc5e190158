#include "pch.h"
#include "actor.h"
#include "level.h"

void Actor::block(sf::RenderTarget* rt, float x, float y, float w, float h, sf::Color c)
{
  sf::RectangleShape r(vec2(w, h));
  r.setPosition(x, y);
  r.setFillColor(c);
  rt->draw(r);
}

//---------------------------------------------------------------- tower

void Tower::think(Level*, float dt)
{
  if (reload > 0) reload -= dt;
}

void Tower::shoot(Level* lvl, vec2 at)
{
  lvl->spawn(new Missile(pos, at));
  reload = RELOAD;
}

void Tower::paint(sf::RenderTarget* rt)
{
  block(rt, pos.x - 10, pos.y + 6, 20, 6, sf::Color(60, 90, 255));
  block(rt, pos.x - 2, pos.y, 4, 6, ready() ? sf::Color::White : sf::Color(70, 70, 70));
}

//---------------------------------------------------------------- projectiles

void Projectile::think(Level* lvl, float dt)
{
  vec2 d = dst - pos;
  float l = vlen(d);
  if (l > vel * dt)
  {
    pos += d * (vel * dt / l);
    return;
  }
  pos = dst;
  dead = true;
  impact(lvl);
}

void Projectile::trace(sf::RenderTarget* rt, sf::Color c)
{
  sf::Vertex v[2] = { sf::Vertex(src, c), sf::Vertex(pos, c) };
  rt->draw(v, 2, sf::Lines);
}

void Missile::paint(sf::RenderTarget* rt)
{
  trace(rt, sf::Color::Green);
  block(rt, pos.x - 1, pos.y - 1, 2, 2, sf::Color::White);
}

void Missile::impact(Level* lvl)
{
  Actor* victim = lvl->enemy_near(pos, BOOM_R);
  if (victim) victim->dead = true;
  lvl->spawn(new Boom(pos));
}

Meteorite::Meteorite(float v)
  : Projectile(vec2(frand(5, RES_X - 5), 0), vec2(frand(5, RES_X - 5), DIRT_Y), v)
{
}

void Meteorite::paint(sf::RenderTarget* rt)
{
  trace(rt, sf::Color(160, 0, 0));
  block(rt, pos.x - 3, pos.y - 3, 6, 6, sf::Color(255, 80, 0));
}

void Meteorite::impact(Level* lvl)
{
  lvl->hurt();
}

//---------------------------------------------------------------- boom

void Boom::think(Level*, float dt)
{
  t += dt;
  if (t > 0.25f) dead = true;
}

void Boom::paint(sf::RenderTarget* rt)
{
  float r = BOOM_R * (1 - t * 2);
  sf::CircleShape c(r, 8);
  c.setPosition(pos.x - r, pos.y - r);
  c.setFillColor(sf::Color(255, 255, 160));
  rt->draw(c);
}
