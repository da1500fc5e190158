#include "world.hpp"

#include <algorithm>

namespace sky {
namespace {

sf::CircleShape disc(sf::Vector2f centre, float radius, sf::Color colour) {
  sf::CircleShape shape{radius};
  shape.setOrigin({radius, radius});
  shape.setPosition(centre);
  shape.setFillColor(colour);
  return shape;
}

sf::RectangleShape box(sf::Vector2f corner, sf::Vector2f size, sf::Color colour) {
  sf::RectangleShape shape{size};
  shape.setPosition(corner);
  shape.setFillColor(colour);
  return shape;
}

}  // namespace

void Projectile::step(World& world) {
  if (done_) return;
  age_ += cfg::tick;
  if (age_ >= duration_) {
    done_ = true;
    arrive(world);
  }
}

sf::Vector2f Projectile::position() const {
  return age_ >= duration_ ? to_ : from_ + (to_ - from_) * (age_ / duration_);
}

void Missile::arrive(World& world) { world.detonate(to_); }

void Missile::draw(sf::RenderTarget& target, sf::RenderStates states) const {
  const std::array line{sf::Vertex{from_, cfg::panel}, sf::Vertex{position(), cfg::green}};
  target.draw(line.data(), line.size(), sf::PrimitiveType::Lines, states);
  target.draw(disc(position(), 4.f, cfg::green), states);
}

bool Meteorite::absorb_blast() {
  done_ = true;
  return true;
}

void Meteorite::arrive(World& world) { world.lose_life(); }

void Meteorite::draw(sf::RenderTarget& target, sf::RenderStates states) const {
  auto rock = disc(position(), 14.f, cfg::red);
  rock.setPointCount(6);
  rock.setRotation(sf::degrees(age_ * 90.f));
  target.draw(rock, states);
}

void Tower::step() { reload_ = std::max(0.f, reload_ - cfg::tick); }

std::unique_ptr<Projectile> Tower::launch(sf::Vector2f at) {
  reload_ = cfg::reload_time;
  return std::make_unique<Missile>(muzzle_, at);
}

void Tower::draw(sf::RenderTarget& target, sf::RenderStates states) const {
  const float charge = 1.f - reload_ / cfg::reload_time;
  target.draw(box(muzzle_ - sf::Vector2f{20.f, 0.f}, {40.f, 44.f}, cfg::blue), states);
  target.draw(box(muzzle_ + sf::Vector2f{-20.f, 54.f}, {40.f * charge, 6.f}, cfg::ink), states);
}

void World::begin_wave() {
  ++wave_;
  queued_ = unresolved_ = 3 + 3 * wave_;
  pause_ = cfg::intermission;
  until_spawn_ = 0.f;
}

void World::spawn() {
  std::uniform_real_distribution<float> column{40.f, cfg::field.x - 40.f};
  const sf::Vector2f from{column(rng_), -14.f};
  const sf::Vector2f to{column(rng_), cfg::horizon};
  projectiles_.push_back(std::make_unique<Meteorite>(from, to, 85.f + 10.f * static_cast<float>(wave_)));
  until_spawn_ = std::max(0.5f, 1.9f - 0.15f * static_cast<float>(wave_));
  --queued_;
}

void World::step() {
  if (between_waves()) {
    pause_ -= cfg::tick;
  } else if (queued_ > 0) {
    until_spawn_ -= cfg::tick;
    if (until_spawn_ <= 0.f) spawn();
  }

  for (auto& tower : towers_) tower.step();
  for (auto& projectile : projectiles_) projectile->step(*this);
  for (auto& flash : flashes_) flash.strength -= 3.f * cfg::tick;

  std::erase_if(projectiles_, [](const auto& p) { return p->done(); });
  std::erase_if(flashes_, [](const Flash& f) { return f.strength <= 0.f; });

  if (lives_ > 0 && unresolved_ == 0) begin_wave();
}

void World::fire(sf::Vector2f at) {
  // loaded towers sort before reloading ones, then by distance
  const auto best = std::ranges::min_element(towers_, {}, [at](const Tower& t) {
    return std::pair{!t.loaded(), (t.muzzle() - at).lengthSquared()};
  });
  if (best->loaded()) projectiles_.push_back(best->launch(at));
}

void World::detonate(sf::Vector2f at) {
  flashes_.push_back({at});
  int combo = 0;
  for (auto& p : projectiles_) {
    if (p->done() || (p->position() - at).length() > cfg::blast_radius) continue;
    if (p->absorb_blast()) {
      points_ += 25 * ++combo;
      --unresolved_;
    }
  }
}

void World::draw(sf::RenderTarget& target, sf::RenderStates states) const {
  target.draw(box({0.f, cfg::horizon}, {cfg::field.x, cfg::field.y - cfg::horizon}, cfg::panel), states);
  for (const auto& tower : towers_) target.draw(tower, states);
  for (const auto& projectile : projectiles_) target.draw(*projectile, states);
  for (const auto& [centre, strength] : flashes_) {
    const sf::Color glow{249, 226, 175, static_cast<std::uint8_t>(200.f * strength)};
    target.draw(disc(centre, cfg::blast_radius, glow), states);
  }
}

}  // namespace sky
