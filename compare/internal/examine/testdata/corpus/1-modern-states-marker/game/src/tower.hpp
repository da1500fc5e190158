#pragma once

#include <algorithm>
#include <memory>

#include "projectile.hpp"

namespace sky {

class Tower final : public sf::Drawable {
 public:
  explicit Tower(sf::Vector2f position) {
    dome_.setOrigin({28.f, 28.f});
    dome_.setPosition(position);
    dome_.setFillColor({120, 160, 230});
  }

  void cool(float dt) { heat_ = std::max(0.f, heat_ - dt); }
  [[nodiscard]] bool ready() const { return heat_ == 0.f; }
  [[nodiscard]] sf::Vector2f muzzle() const { return dome_.getPosition() - sf::Vector2f{0.f, 28.f}; }

  [[nodiscard]] std::unique_ptr<Projectile> fire(sf::Vector2f goal) {
    heat_ = 1.f;
    return std::make_unique<Missile>(muzzle(), goal);
  }

 private:
  void draw(sf::RenderTarget& target, sf::RenderStates states) const override {
    target.draw(dome_, states);
    if (!ready()) {
      sf::RectangleShape gauge{{40.f * heat_, 5.f}};
      gauge.setPosition(dome_.getPosition() - sf::Vector2f{20.f, 12.f});
      gauge.setFillColor(sf::Color::Red);
      target.draw(gauge, states);
    }
  }

  sf::CircleShape dome_{28.f};
  float heat_ = 0.f;
};

}  // namespace sky
