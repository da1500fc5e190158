#pragma once
#include <vector>
#include "Projectile.h"

// Projectiles are never deleted while playing, they are released and used again.
class ProjectilePool
{
public:
	explicit ProjectilePool(const Assets& assets) : mAssets(assets)
	{
		for (int i = 0; i < 6; i++)
			mItems.push_back(new Missile(assets.missile));
		for (int i = 0; i < 10; i++)
			mItems.push_back(new Meteorite(assets.meteorite));
	}
	ProjectilePool(const ProjectilePool&) = delete;
	ProjectilePool& operator=(const ProjectilePool&) = delete;

	~ProjectilePool()
	{
		for (Projectile* p : mItems)
			delete p;
	}

	Projectile* Acquire(bool hostile)
	{
		for (Projectile* p : mItems)
			if (!p->InUse() && p->IsHostile() == hostile)
				return p;

		if (hostile)
			mItems.push_back(new Meteorite(mAssets.meteorite));
		else
			mItems.push_back(new Missile(mAssets.missile));
		return mItems.back();
	}

	const std::vector<Projectile*>& All() const { return mItems; }

private:
	const Assets& mAssets;
	std::vector<Projectile*> mItems;
};
