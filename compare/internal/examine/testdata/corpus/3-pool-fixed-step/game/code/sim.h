#pragma once
#include <cstdint>
#include <memory>
#include <vector>
#include "gfx.h"
#include "tuning.h"

class Sim;

enum class Kind { Missile, Meteorite };

class Projectile
{
public:
  virtual ~Projectile() = default;
  virtual Kind GetKind() const = 0;
  virtual void Emit(Batch& batch) const = 0;

  void Launch(Vec2 from, Vec2 to, float speed);
  void Step(Sim& sim);
  void Park() { ticksLeft = 0; }
  bool InUse() const { return ticksLeft > 0; }
  Vec2 Pos() const { return pos; }

protected:
  virtual void Impact(Sim& sim) = 0;

  Vec2 pos, vel;
  int ticksLeft = 0;
};

class Missile : public Projectile
{
public:
  Kind GetKind() const override { return Kind::Missile; }
  void Emit(Batch& batch) const override;

protected:
  void Impact(Sim& sim) override;
};

class Meteorite : public Projectile
{
public:
  Kind GetKind() const override { return Kind::Meteorite; }
  void Emit(Batch& batch) const override;

protected:
  void Impact(Sim& sim) override;
};

class Tower
{
public:
  explicit Tower(float x) : tip(x, kGround - 30.f) {}
  void Step() { if (wait > 0) --wait; }
  bool Ready() const { return wait == 0; }
  Vec2 Tip() const { return tip; }
  void Fire(Projectile& missile, Vec2 at);
  void Emit(Batch& batch) const;

private:
  Vec2 tip;
  int wait = 0;
};

class Sim
{
public:
  explicit Sim(std::uint32_t seed);
  void Step();
  void Fire(Vec2 at);
  void Blast(Vec2 at);
  void LoseLife() { if (lives > 0) --lives; }
  bool Over() const { return lives == 0; }
  void Emit(Batch& batch) const;

private:
  struct Fx { Vec2 at; int ticks = 0; };

  Projectile& Acquire(Kind kind);
  float RandomX();

  std::vector<std::unique_ptr<Projectile>> pool;
  Tower towers[3] = { Tower(80.f), Tower(320.f), Tower(560.f) };
  Fx fx[8];
  unsigned fxCursor = 0;
  std::uint32_t rng;
  int tick = 0;
  int lives = kLives;
};
