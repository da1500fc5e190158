#pragma once

#include <SFML/Graphics.hpp>
#include <vector>

namespace sky {

// What happened during one frame. Filled in by the projectiles.
struct FrameReport {
  std::vector<sf::Vector2f> detonations;
  int ground_hits = 0;
};

class Projectile : public sf::Drawable {
 public:
  Projectile(sf::Vector2f origin, sf::Vector2f goal, float speed)
      : position_{origin}, goal_{goal}, speed_{speed} {}

  void advance(float dt, FrameReport& report);
  void expire() { expired_ = true; }

  [[nodiscard]] virtual bool is_threat() const = 0;
  [[nodiscard]] bool expired() const { return expired_; }
  [[nodiscard]] sf::Vector2f position() const { return position_; }

 protected:
  virtual void arrive(FrameReport& report) const = 0;

  sf::Vector2f position_;
  sf::Vector2f goal_;

 private:
  float speed_;
  bool expired_ = false;
};

class Missile final : public Projectile {
 public:
  Missile(sf::Vector2f origin, sf::Vector2f goal);
  bool is_threat() const override { return false; }

 private:
  void arrive(FrameReport& report) const override { report.detonations.push_back(goal_); }
  void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

  sf::CircleShape head_{4.f};
  sf::RectangleShape marker_{{16.f, 2.f}};
};

class Meteorite final : public Projectile {
 public:
  Meteorite(sf::Vector2f origin, sf::Vector2f goal, float speed);
  bool is_threat() const override { return true; }

 private:
  void arrive(FrameReport& report) const override { ++report.ground_hits; }
  void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

  sf::CircleShape body_{12.f, 6};
  sf::Vector2f tail_;
};

}  // namespace sky
