#pragma once
#include "..\Engine\Core.hpp"

class Session;

class Projectile
{
public:
	virtual ~Projectile() = default;

	void Launch(Vec2 from, Vec2 to, f32 speed);
	void Step(Session& session);
	bool IsActive() const { return mActive; }
	Vec2 Position() const { return mPos; }

	virtual void OnBlast() {}
	virtual void Render(sf::RenderTarget& rt) const = 0;

protected:
	virtual void OnReachedTarget(Session& session) = 0;
	void RenderStreak(sf::RenderTarget& rt, f32 length, f32 radius, sf::Color colour) const;

	Vec2 mPos, mDir, mTarget;
	f32 mSpeed = 0.0f;
	bool mActive = false;
};

class Missile : public Projectile
{
public:
	void Render(sf::RenderTarget& rt) const override;

protected:
	void OnReachedTarget(Session& session) override;
};

class Meteorite : public Projectile
{
public:
	void OnBlast() override { mActive = false; }
	void Render(sf::RenderTarget& rt) const override;

protected:
	void OnReachedTarget(Session& session) override;

private:
	bool mDealtDamage = false;
};

class Tower
{
public:
	Tower(f32 x) : mPos(x, kGround) {}

	void Step() { if (mReload > 0) --mReload; }
	bool IsLoaded() const { return mReload == 0; }
	void Discharge() { mReload = 60; }
	Vec2 Position() const { return mPos; }
	void Render(sf::RenderTarget& rt) const;

private:
	Vec2 mPos;
	i32 mReload = 0;
};
