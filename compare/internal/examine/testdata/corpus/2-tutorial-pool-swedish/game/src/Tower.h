#pragma once
#include "Settings.h"

class Tower
{
public:
	explicit Tower(float x) : mMuzzle(x, Settings::Ground - 26.f) {}

	sf::Vector2f muzzle() const { return mMuzzle; }
	void update(float deltaTime) { mCooldown -= deltaTime; }

	bool requestShot()
	{
		if (mCooldown > 0.f)
			return false;
		mCooldown = Settings::TowerCooldown;
		return true;
	}

	void render(sf::RenderTarget& target) const
	{
		// The lower half is hidden by the ground so it looks like a dome
		sf::CircleShape dome(26.f);
		dome.setPosition(mMuzzle.x - 26.f, mMuzzle.y);
		dome.setFillColor(mCooldown > 0.f ? sf::Color(150, 40, 40) : sf::Color(0, 150, 220));
		target.draw(dome);
	}

private:
	sf::Vector2f mMuzzle;
	float mCooldown = 0.f;
};
