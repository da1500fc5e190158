#pragma once

#include "scene_object.hpp"
#include <algorithm>
#include <array>

class Scene;

class Projectile : public SceneObject {
public:
  bool update(float dt) override {
    travelled_ = std::min(travelled_ + speed_ * dt, range_);
    setPosition(range_ > 0.f ? from_ + (to_ - from_) * (travelled_ / range_) : to_);
    return travelled_ < range_;
  }

  virtual void land(Scene& scene) = 0;
  [[nodiscard]] virtual bool is_threat() const = 0;

  bool spent = false;

protected:
  Projectile(sf::Vector2f from, sf::Vector2f to, float speed, float radius, std::size_t corners, sf::Color color)
      : from_{from}, to_{to}, speed_{speed}, range_{distanceBetween(from, to)}, body_{radius, corners} {
    setPosition(from);
    if (range_ > 0.f)
      setRotation((to - from).angle() + sf::degrees(90.f));
    body_.setOrigin({radius, radius});
    body_.setFillColor(color);
  }

private:
  void draw(sf::RenderTarget& target, sf::RenderStates states) const override {
    const std::array trail{sf::Vertex{from_, sf::Color::Transparent}, sf::Vertex{getPosition(), body_.getFillColor()}};
    target.draw(trail.data(), trail.size(), sf::PrimitiveType::Lines, states);
    states.transform *= getTransform();
    target.draw(body_, states);
  }

  sf::Vector2f from_, to_;
  float speed_, range_, travelled_ = 0.f;
  sf::CircleShape body_;
};

class Missile final : public Projectile {
public:
  Missile(sf::Vector2f from, sf::Vector2f to) : Projectile{from, to, 600.f, 6.f, 3, cfg::ice} {}
  void land(Scene& scene) override;
  bool is_threat() const override { return false; }
};

class Meteorite final : public Projectile {
public:
  Meteorite(sf::Vector2f from, sf::Vector2f to, float speed) : Projectile{from, to, speed, 12.f, 6, cfg::pink} {}
  void land(Scene& scene) override;
  bool is_threat() const override { return true; }
};

class Tower final : public SceneObject {
public:
  explicit Tower(float x) { setPosition({x, cfg::ground - 34.f}); }

  [[nodiscard]] bool ready() const { return heat_ == 0.f; }
  void heat_up() { heat_ = cfg::cooldown; }

  bool update(float dt) override {
    heat_ = std::max(0.f, heat_ - dt);
    return true;
  }

private:
  void draw(sf::RenderTarget& target, sf::RenderStates states) const override {
    states.transform *= getTransform();
    sf::RectangleShape body{{28.f, 34.f}};
    body.setPosition({-14.f, 0.f});
    body.setFillColor(cfg::lime);
    target.draw(body, states);

    sf::RectangleShape charge{{40.f * (1.f - heat_ / cfg::cooldown), 4.f}};
    charge.setPosition({-20.f, 44.f});
    target.draw(charge, states);
  }

  float heat_ = 0.f;
};
