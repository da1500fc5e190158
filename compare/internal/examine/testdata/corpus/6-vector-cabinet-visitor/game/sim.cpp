#include "sim.h"

#include <algorithm>
#include <cmath>

namespace sim {

static float gap(vec a, vec b) { return std::hypot(a.x - b.x, a.y - b.y); }

Projectile::Projectile(vec a, vec b, float units_per_second)
    : from(a), to(b),
      duration(std::max(1, int(gap(a, b) / units_per_second * ticks_per_second))) {}

void Projectile::tick(World &w) {
  if (spent || ++age < duration)
    return;
  spent = true;
  land(w);
}

void Missile::land(World &w) { w.detonate(to); }

void Meteorite::land(World &w) {
  w.unresolved--;
  if (w.lives > 0)
    w.lives--;
}

void Meteorite::caught_in_blast(World &w) {
  spent = true;
  w.unresolved--;
  w.score += (golden ? 75 : 25) * w.stage;
}

World::World(unsigned seed) : rng(seed) { next_stage(); }

void World::next_stage() {
  stage++;
  to_drop = unresolved = 5 * stage;
  next_drop_at = stage_starts_at = now + 250;
}

void World::fire(vec target) {
  Tower *order[] = {&towers[0], &towers[1], &towers[2]};
  std::sort(std::begin(order), std::end(order), [&](Tower *a, Tower *b) {
    return gap(a->tip, target) < gap(b->tip, target);
  });
  for (Tower *t : order) {
    if (t->cooling(now))
      continue;
    t->ready_at = now + ticks_per_second;
    air.push_back(std::make_unique<Missile>(t->tip, target));
    return;
  }
}

void World::detonate(vec at) {
  flashes.push_back({at, now + 18});
  for (auto &p : air)
    if (!p->spent && gap(p->where(), at) <= blast_radius)
      p->caught_in_blast(*this);
}

void World::tick() {
  now++;

  if (to_drop > 0 && now >= next_drop_at) {
    std::uniform_real_distribution<float> column(10, field_w - 10);
    vec a{column(rng), 0}, b{column(rng), horizon};
    air.push_back(std::make_unique<Meteorite>(a, b, 23.f + 2 * stage, ++dropped % 7 == 0));
    to_drop--;
    next_drop_at = now + std::max(60, 190 - 15 * stage);
  }

  for (auto &p : air)
    p->tick(*this);
  air.remove_if([](const auto &p) { return p->spent; });
  flashes.remove_if([this](const Flash &f) { return f.until <= now; });

  if (lives > 0 && unresolved == 0)
    next_stage();
}

} // namespace sim
