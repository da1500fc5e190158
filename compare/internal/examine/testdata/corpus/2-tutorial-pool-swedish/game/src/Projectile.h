#pragma once
#include "Settings.h"

class World;

// Projectiles are never deleted during a game, they are switched off and launched again
class Projectile
{
public:
	virtual ~Projectile() = default;
	virtual void reachTarget(World& world) = 0;
	virtual void render(sf::RenderTarget& target) const = 0;
	virtual bool canBeShot() const { return false; }

	void launch(sf::Vector2f from, sf::Vector2f to, float speed)
	{
		mFrom = mPosition = from;
		mTo = to;
		mFlightTime = getDistance(from, to) / speed;
		mTime = 0.f;
		mInUse = true;
	}

	void update(float deltaTime, World& world)
	{
		mTime += deltaTime;
		if (mTime < mFlightTime)
		{
			mPosition = mFrom + (mTo - mFrom) * (mTime / mFlightTime);
			return;
		}
		mPosition = mTo;
		release();
		reachTarget(world);
	}

	void release() { mInUse = false; }
	bool inUse() const { return mInUse; }
	sf::Vector2f position() const { return mPosition; }

private:
	sf::Vector2f mFrom, mTo, mPosition;
	float mFlightTime = 0.f;
	float mTime = 0.f;
	bool mInUse = false;
};

class Missile : public Projectile
{
public:
	void reachTarget(World& world) override;
	void render(sf::RenderTarget& target) const override;
};

class Meteorite : public Projectile
{
public:
	void reachTarget(World& world) override;
	void render(sf::RenderTarget& target) const override;
	bool canBeShot() const override { return true; }
};
