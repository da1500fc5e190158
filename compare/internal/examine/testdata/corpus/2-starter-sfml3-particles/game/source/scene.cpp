#include "scene.hpp"
#include "effects.hpp"

void Missile::land(Scene& scene) { scene.blast(getPosition()); }
void Meteorite::land(Scene& scene) { scene.damage(getPosition()); }

void Scene::fire(sf::Vector2f at) {
  std::vector<Tower*> candidates;
  for (auto& tower : towers_)
    if (tower.ready())
      candidates.push_back(&tower);
  if (candidates.empty())
    return;

  Tower* nearest = std::ranges::min(candidates, {}, [at](Tower* t) { return distanceBetween(t->getPosition(), at); });
  nearest->heat_up();
  projectiles_.push_back(std::make_unique<Missile>(nearest->getPosition(), at));
}

void Scene::blast(sf::Vector2f at) {
  effects_.push_back(std::make_unique<Explosion>(at));
  int combo = 0;
  for (auto& p : projectiles_) {
    if (p->spent || !p->is_threat() || distanceBetween(p->getPosition(), at) > cfg::blast_radius)
      continue;
    p->spent = true;
    score_ += 150 * ++combo;
    effects_.push_back(std::make_unique<Sparks>(p->getPosition(), cfg::pink));
  }
}

void Scene::damage(sf::Vector2f at) {
  lives_ = std::max(0, lives_ - 1);
  effects_.push_back(std::make_unique<Sparks>(at, sf::Color::Yellow));
}

void Scene::spawn(float dt) {
  if (intermission_ > 0.f) {
    intermission_ -= dt;
    return;
  }
  next_spawn_ -= dt;
  if (launched_ == round_size() || next_spawn_ > 0.f)
    return;

  projectiles_.push_back(std::make_unique<Meteorite>(sf::Vector2f{roll(0.f, 800.f), -12.f},
                                                     sf::Vector2f{roll(30.f, 770.f), cfg::ground}, roll(55.f, 85.f)));
  ++launched_;
  next_spawn_ = std::max(0.6f, 1.9f - 0.15f * static_cast<float>(round_));
}

void Scene::update(float dt) {
  spawn(dt);
  for (auto& tower : towers_)
    tower.update(dt);

  for (auto& effect : effects_)
    if (!effect->update(dt))
      effect.reset();
  std::erase(effects_, nullptr);

  for (auto& p : projectiles_) {
    if (!p->spent && !p->update(dt)) {
      p->spent = true;
      p->land(*this);
    }
  }
  std::erase_if(projectiles_, [](const auto& p) { return p->spent; });

  const bool sky_clear = std::ranges::none_of(projectiles_, [](const auto& p) { return p->is_threat(); });
  if (lives_ > 0 && sky_clear && launched_ == round_size()) {
    score_ += 100 * lives_; // survival bonus
    ++round_;
    launched_ = 0;
    intermission_ = 3.f;
  }
}

void Scene::draw(sf::RenderTarget& target, sf::RenderStates states) const {
  sf::RectangleShape floor{{800.f, 40.f}};
  floor.setPosition({0.f, cfg::ground});
  floor.setFillColor({50, 20, 90});
  target.draw(floor, states);

  for (const auto& tower : towers_)
    target.draw(tower, states);
  for (const auto& p : projectiles_)
    target.draw(*p, states);
  for (const auto& effect : effects_)
    target.draw(*effect, states);
}
