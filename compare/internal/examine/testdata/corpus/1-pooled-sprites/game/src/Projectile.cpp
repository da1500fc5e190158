#include "Projectile.h"
#include "World.h"
#include <algorithm>

void Projectile::Launch(sf::Vector2f from, sf::Vector2f to)
{
	mFrom = from;
	mTo = to;
	mProgress = 0.f;
	mInUse = true;
	mSprite.setPosition(from);
	mSprite.setRotation(std::atan2(to.y - from.y, to.x - from.x) * 57.2958f);
	mDuration = std::max(DistanceTo(to) / Speed(), cfg::Step);
}

void Projectile::Tick()
{
	mProgress = std::min(1.f, mProgress + cfg::Step / mDuration);
	mSprite.setPosition(mFrom + (mTo - mFrom) * mProgress);
}

void Missile::Impact(World& world)
{
	world.Explode(Pos());
}

void Meteorite::Tick()
{
	Projectile::Tick();
	mSprite.rotate(0.6f);
}

void Meteorite::Impact(World& world)
{
	world.Damage();
}
