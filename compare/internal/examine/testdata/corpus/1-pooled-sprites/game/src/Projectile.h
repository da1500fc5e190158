#pragma once
#include "Entity.h"

class World;

class Projectile : public Entity
{
public:
	using Entity::Entity;

	void Launch(sf::Vector2f from, sf::Vector2f to);
	void Tick() override;
	virtual void Impact(World& world) = 0;
	virtual bool IsHostile() const = 0;

	bool InUse() const { return mInUse; }
	bool Arrived() const { return mProgress >= 1.f; }
	void Release() { mInUse = false; }

protected:
	virtual float Speed() const = 0;

private:
	sf::Vector2f mFrom, mTo;
	float mProgress = 0.f;
	float mDuration = 1.f;
	bool mInUse = false;
};

class Missile : public Projectile
{
public:
	using Projectile::Projectile;
	void Impact(World& world) override;
	bool IsHostile() const override { return false; }

protected:
	float Speed() const override { return 750.f; }
};

class Meteorite : public Projectile
{
public:
	using Projectile::Projectile;
	void Tick() override;
	void Impact(World& world) override;
	bool IsHostile() const override { return true; }

protected:
	float Speed() const override { return 95.f; }
};
