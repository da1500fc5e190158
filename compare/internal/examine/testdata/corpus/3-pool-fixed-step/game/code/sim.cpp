#include "sim.h"

// The trip is cut into a whole number of ticks, so it ends right on the target.
void Projectile::Launch(Vec2 from, Vec2 to, float speed)
{
  ticksLeft = static_cast<int>(Len(to - from) / speed) + 1;
  pos = from;
  vel = (to - from) / static_cast<float>(ticksLeft);
}

void Projectile::Step(Sim& sim)
{
  pos += vel;
  if (--ticksLeft == 0)
    Impact(sim);
}

void Missile::Impact(Sim& sim) { sim.Blast(pos); }

void Missile::Emit(Batch& batch) const
{
  const Vec2 side(-vel.y * 0.35f, vel.x * 0.35f);
  const Vec2 tail = pos - vel * 1.6f;
  batch.Tri(pos, tail + side, tail - side, sf::Color(120, 255, 120));
}

void Meteorite::Impact(Sim& sim) { sim.LoseLife(); }

void Meteorite::Emit(Batch& batch) const
{
  batch.Disc(pos, 9.f, sf::Color(255, 150, 50), 10);
}

void Tower::Fire(Projectile& missile, Vec2 at)
{
  missile.Launch(tip, at, kMissileSpeed);
  wait = kCooldownTicks;
}

void Tower::Emit(Batch& batch) const
{
  const sf::Color col = Ready() ? sf::Color(90, 160, 255) : sf::Color(45, 60, 100);
  batch.Tri(tip, { tip.x + 22.f, kGround }, { tip.x - 22.f, kGround }, col);
}

Sim::Sim(std::uint32_t seed) : rng(seed | 1u)
{
  pool.reserve(32);
}

// xorshift32
float Sim::RandomX()
{
  rng ^= rng << 13;
  rng ^= rng >> 17;
  rng ^= rng << 5;
  return 16.f + static_cast<float>(rng % (kWidth - 32));
}

// Reuses a parked projectile if there is one, and only allocates otherwise.
Projectile& Sim::Acquire(Kind kind)
{
  for (auto& p : pool)
    if (!p->InUse() && p->GetKind() == kind)
      return *p;

  if (kind == Kind::Missile)
    pool.push_back(std::make_unique<Missile>());
  else
    pool.push_back(std::make_unique<Meteorite>());
  return *pool.back();
}

void Sim::Step()
{
  if (tick++ % kSpawnTicks == 0)
  {
    const Vec2 from(RandomX(), -10.f);
    const Vec2 to(RandomX(), kGround);
    Acquire(Kind::Meteorite).Launch(from, to, kMeteoriteSpeed + tick / 6000.f);
  }

  for (Tower& t : towers)
    t.Step();
  for (Fx& f : fx)
    if (f.ticks > 0)
      --f.ticks;
  for (auto& p : pool)
    if (p->InUse())
      p->Step(*this);
}

void Sim::Fire(Vec2 at)
{
  Tower* pick = nullptr;
  float pickDist = 1e9f;
  for (Tower& t : towers)
  {
    const float d = Len(at - t.Tip());
    if (t.Ready() && d < pickDist)
    {
      pick = &t;
      pickDist = d;
    }
  }
  if (pick)
    pick->Fire(Acquire(Kind::Missile), at);
}

void Sim::Blast(Vec2 at)
{
  fx[fxCursor++ % 8] = { at, kBlastTicks };
  for (auto& p : pool)
    if (p->InUse() && p->GetKind() == Kind::Meteorite && Len(p->Pos() - at) <= kBlastRadius)
      p->Park();
}

void Sim::Emit(Batch& batch) const
{
  batch.Box(0.f, kGround, kWidth, kHeight - kGround, sf::Color(50, 50, 56));
  for (const Tower& t : towers)
    t.Emit(batch);
  for (const auto& p : pool)
    if (p->InUse())
      p->Emit(batch);
  for (const Fx& f : fx)
    if (f.ticks > 0)
      batch.Disc(f.at, kBlastRadius, sf::Color(255, 255, 255, static_cast<sf::Uint8>(f.ticks * 15)), 24);

  // one red box per life, the lost ones are dark
  for (int i = 0; i < kLives; ++i)
    batch.Box(72.f + 22.f * i, 10.f, 16.f, 16.f, i < lives ? sf::Color(235, 40, 60) : sf::Color(50, 30, 34));
}
