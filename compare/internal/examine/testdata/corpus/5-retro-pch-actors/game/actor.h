#pragma once

class Level;

class Actor
{
public:
  Actor(vec2 p) : pos(p), dead(false) {}
  virtual ~Actor() {}

  virtual void think(Level* lvl, float dt) = 0;
  virtual void paint(sf::RenderTarget* rt) = 0;
  virtual bool is_enemy() { return false; }

  vec2 pos;
  bool dead;

protected:
  static void block(sf::RenderTarget* rt, float x, float y, float w, float h, sf::Color c);
};

class Tower : public Actor
{
public:
  Tower(float x) : Actor(vec2(x, DIRT_Y - 12)), reload(0) {}
  void think(Level* lvl, float dt);
  void paint(sf::RenderTarget* rt);
  void shoot(Level* lvl, vec2 at);
  bool ready() { return reload <= 0; }

private:
  float reload;
};

class Projectile : public Actor
{
public:
  Projectile(vec2 a, vec2 b, float v) : Actor(a), src(a), dst(b), vel(v) {}
  void think(Level* lvl, float dt);

protected:
  virtual void impact(Level* lvl) = 0;
  void trace(sf::RenderTarget* rt, sf::Color c);

  vec2 src, dst;
  float vel;
};

class Missile : public Projectile
{
public:
  Missile(vec2 a, vec2 b) : Projectile(a, b, 210) {}
  void paint(sf::RenderTarget* rt);

protected:
  void impact(Level* lvl);
};

class Meteorite : public Projectile
{
public:
  Meteorite(float v);
  void paint(sf::RenderTarget* rt);
  bool is_enemy() { return true; }

protected:
  void impact(Level* lvl);
};

// just for the looks
class Boom : public Actor
{
public:
  Boom(vec2 p) : Actor(p), t(0) {}
  void think(Level* lvl, float dt);
  void paint(sf::RenderTarget* rt);

private:
  float t;
};
