#pragma once
#include "Entity.h"

class Tower : public Entity
{
public:
	Tower(const sf::Texture& texture, float x) : Entity(texture)
	{
		mSprite.setPosition(x, cfg::Ground - 24.f);
	}

	void Tick() override
	{
		if (mReload > 0.f)
			mReload -= cfg::Step;
		mSprite.setColor(Loaded() ? sf::Color::White : sf::Color(110, 110, 110));
	}

	bool Loaded() const { return mReload <= 0.f; }
	void Fire() { mReload = 0.8f; }
	void Reset() { mReload = 0.f; }

private:
	float mReload = 0.f;
};
