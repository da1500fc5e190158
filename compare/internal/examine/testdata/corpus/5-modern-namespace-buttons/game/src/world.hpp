#pragma once

#include <array>
#include <memory>
#include <random>
#include <vector>

#include "config.hpp"

namespace sky {

class World;

/// Anything that travels along a segment. Position is interpolated, so it can't overshoot.
class Projectile : public sf::Drawable {
 public:
  Projectile(sf::Vector2f from, sf::Vector2f to, float speed)
      : from_{from}, to_{to}, duration_{(to - from).length() / speed} {}

  void step(World& world);
  /// Returns true if the blast destroyed it.
  virtual bool absorb_blast() { return false; }

  [[nodiscard]] sf::Vector2f position() const;
  [[nodiscard]] bool done() const { return done_; }

 protected:
  virtual void arrive(World& world) = 0;

  sf::Vector2f from_, to_;
  float duration_;
  float age_{};
  bool done_{};
};

class Missile final : public Projectile {
 public:
  Missile(sf::Vector2f from, sf::Vector2f to) : Projectile{from, to, 800.f} {}

 private:
  void arrive(World& world) override;
  void draw(sf::RenderTarget& target, sf::RenderStates states) const override;
};

class Meteorite final : public Projectile {
 public:
  using Projectile::Projectile;
  bool absorb_blast() override;

 private:
  void arrive(World& world) override;
  void draw(sf::RenderTarget& target, sf::RenderStates states) const override;
};

class Tower final : public sf::Drawable {
 public:
  explicit Tower(float x) : muzzle_{x, cfg::horizon - 44.f} {}

  void step();
  [[nodiscard]] std::unique_ptr<Projectile> launch(sf::Vector2f at);
  [[nodiscard]] bool loaded() const { return reload_ <= 0.f; }
  [[nodiscard]] sf::Vector2f muzzle() const { return muzzle_; }

 private:
  void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

  sf::Vector2f muzzle_;
  float reload_{};
};

class World final : public sf::Drawable {
 public:
  World() { begin_wave(); }

  void step();
  void fire(sf::Vector2f at);
  void detonate(sf::Vector2f at);
  void lose_life() { lives_ = lives_ > 0 ? lives_ - 1 : 0; --unresolved_; }

  [[nodiscard]] int lives() const { return lives_; }
  [[nodiscard]] int points() const { return points_; }
  [[nodiscard]] int wave() const { return wave_; }
  [[nodiscard]] bool between_waves() const { return pause_ > 0.f; }

 private:
  struct Flash {
    sf::Vector2f centre;
    float strength{1.f};
  };

  void begin_wave();
  void spawn();
  void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

  std::default_random_engine rng_{std::random_device{}()};
  std::array<Tower, 3> towers_{Tower{200.f}, Tower{640.f}, Tower{1080.f}};
  std::vector<std::unique_ptr<Projectile>> projectiles_;
  std::vector<Flash> flashes_;
  int lives_{3}, points_{}, wave_{}, queued_{}, unresolved_{};
  float pause_{}, until_spawn_{};
};

}  // namespace sky
