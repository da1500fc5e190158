#include "projectile.hpp"

#include <array>

namespace sky {

void Projectile::advance(float dt, FrameReport& report) {
  const auto rest = goal_ - position_;
  if (rest.length() <= speed_ * dt) {
    position_ = goal_;
    arrive(report);
    expire();
  } else {
    position_ += rest.normalized() * speed_ * dt;
  }
}

Missile::Missile(sf::Vector2f origin, sf::Vector2f goal) : Projectile{origin, goal, 480.f} {
  head_.setOrigin({4.f, 4.f});
  head_.setFillColor(sf::Color::Cyan);
  marker_.setOrigin({8.f, 1.f});
  marker_.setFillColor(sf::Color::White);
}

void Missile::draw(sf::RenderTarget& target, sf::RenderStates states) const {
  // An X where the missile is going to explode
  for (const float angle : {45.f, -45.f}) {
    auto at_goal = states;
    at_goal.transform.translate(goal_).rotate(sf::degrees(angle));
    target.draw(marker_, at_goal);
  }
  states.transform.translate(position_);
  target.draw(head_, states);
}

Meteorite::Meteorite(sf::Vector2f origin, sf::Vector2f goal, float speed)
    : Projectile{origin, goal, speed}, tail_{(origin - goal).normalized() * 45.f} {
  body_.setOrigin({12.f, 12.f});
  body_.setFillColor({230, 90, 70});
}

void Meteorite::draw(sf::RenderTarget& target, sf::RenderStates states) const {
  states.transform.translate(position_);
  const auto side = tail_.perpendicular() * 0.2f;
  const std::array<sf::Vertex, 3> flame{sf::Vertex{side, sf::Color::Yellow},
                                        sf::Vertex{-side, sf::Color::Yellow},
                                        sf::Vertex{tail_, sf::Color::Transparent}};
  target.draw(flame.data(), flame.size(), sf::PrimitiveType::Triangles, states);
  target.draw(body_, states);
}

}  // namespace sky
