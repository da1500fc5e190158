#pragma once

#include "scene_object.hpp"
#include <algorithm>
#include <cstdint>
#include <vector>

class Explosion final : public SceneObject {
public:
  explicit Explosion(sf::Vector2f at) { setPosition(at); }

  bool update(float dt) override {
    progress_ += dt * 4.f;
    return progress_ < 1.f;
  }

private:
  void draw(sf::RenderTarget& target, sf::RenderStates states) const override {
    sf::CircleShape ring{cfg::blast_radius * progress_, 40};
    ring.setOrigin({ring.getRadius(), ring.getRadius()});
    ring.setFillColor(sf::Color::Transparent);
    ring.setOutlineColor(cfg::ice);
    ring.setOutlineThickness(2.f);
    states.transform *= getTransform();
    target.draw(ring, states);
  }

  float progress_ = 0.f;
};

class Sparks final : public SceneObject {
public:
  Sparks(sf::Vector2f at, sf::Color color) : color_{color} {
    for (int i = 0; i < 24; ++i)
      particles_.push_back({at, sf::Vector2f{roll(30.f, 150.f), sf::degrees(roll(0.f, 360.f))}});
  }

  bool update(float dt) override {
    life_ -= dt;
    for (auto& [position, velocity] : particles_) {
      velocity.y += 180.f * dt;
      position += velocity * dt;
    }
    color_.a = static_cast<std::uint8_t>(255.f * std::clamp(life_ / 0.8f, 0.f, 1.f));
    return life_ > 0.f;
  }

private:
  struct Particle {
    sf::Vector2f position, velocity;
  };

  void draw(sf::RenderTarget& target, sf::RenderStates states) const override {
    sf::RectangleShape speck{{3.f, 3.f}};
    speck.setFillColor(color_);
    states.blendMode = sf::BlendAdd;
    for (const auto& particle : particles_) {
      speck.setPosition(particle.position);
      target.draw(speck, states);
    }
  }

  std::vector<Particle> particles_;
  sf::Color color_;
  float life_ = 0.8f;
};
