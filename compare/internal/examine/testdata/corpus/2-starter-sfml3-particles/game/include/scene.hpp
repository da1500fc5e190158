#pragma once

#include "actors.hpp"
#include <memory>
#include <vector>

class Scene final : public sf::Drawable {
public:
  void update(float dt);
  void fire(sf::Vector2f at);
  void blast(sf::Vector2f at);
  void damage(sf::Vector2f at);

  int lives() const { return lives_; }
  int score() const { return score_; }
  int round() const { return round_; }
  int round_size() const { return 5 * round_; }
  float intermission() const { return intermission_; }

private:
  void draw(sf::RenderTarget& target, sf::RenderStates states) const override;
  void spawn(float dt);

  std::array<Tower, 3> towers_{Tower{100.f}, Tower{400.f}, Tower{700.f}};
  std::vector<std::unique_ptr<Projectile>> projectiles_;
  std::vector<std::unique_ptr<SceneObject>> effects_;
  int lives_ = 3, score_ = 0, round_ = 1, launched_ = 0;
  float intermission_ = 3.f, next_spawn_ = 0.f;
};
