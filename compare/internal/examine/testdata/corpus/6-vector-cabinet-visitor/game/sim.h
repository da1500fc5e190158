// sim.h -- the rules. Nothing in here knows how to draw.
#ifndef SIM_H
#define SIM_H

#include <SFML/System/Vector2.hpp>
#include <list>
#include <memory>
#include <random>

namespace sim {

using vec = sf::Vector2f;

constexpr int   ticks_per_second = 100;
constexpr float field_w = 320, field_h = 240, horizon = 222;
constexpr float blast_radius = 18;

class World;
class Missile;
class Meteorite;

struct Visitor {
  virtual ~Visitor() = default;
  virtual void visit(const Missile &) = 0;
  virtual void visit(const Meteorite &) = 0;
};

// The flight is a lerp from `from` to `to`, so it can never overshoot.
class Projectile {
public:
  Projectile(vec a, vec b, float units_per_second);
  virtual ~Projectile() = default;

  virtual void accept(Visitor &v) const = 0;
  virtual void land(World &w) = 0;
  virtual void caught_in_blast(World &) {}

  void tick(World &w);
  vec where() const { return from + (to - from) * (float(age) / duration); }

  const vec from, to;
  bool spent = false;

private:
  int age = 0, duration;
};

class Missile : public Projectile {
public:
  Missile(vec a, vec b) : Projectile(a, b, 230) {}
  void accept(Visitor &v) const override { v.visit(*this); }
  void land(World &w) override;
};

class Meteorite : public Projectile {
public:
  Meteorite(vec a, vec b, float speed, bool gold) : Projectile(a, b, speed), golden(gold) {}
  void accept(Visitor &v) const override { v.visit(*this); }
  void land(World &w) override;
  void caught_in_blast(World &w) override;

  const bool golden; // every seventh one, worth triple
};

struct Tower {
  vec tip;
  long ready_at = 0;
  bool cooling(long now) const { return now < ready_at; }
};

struct Flash {
  vec at;
  long until;
};

class World {
public:
  explicit World(unsigned seed);
  void tick();
  void fire(vec target);
  void detonate(vec at);
  bool announcing() const { return now < stage_starts_at; }

  Tower towers[3] = {{{36, 208}}, {{160, 208}}, {{284, 208}}};
  std::list<std::unique_ptr<Projectile>> air;
  std::list<Flash> flashes;
  long now = 0;
  int lives = 3, score = 0, stage = 0, unresolved = 0;

private:
  void next_stage();

  std::minstd_rand rng;
  long stage_starts_at = 0, next_drop_at = 0;
  int to_drop = 0, dropped = 0;
};

} // namespace sim

#endif
