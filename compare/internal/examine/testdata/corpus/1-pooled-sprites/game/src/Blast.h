#pragma once
#include "Entity.h"

class Blast : public Entity
{
public:
	Blast(const sf::Texture& texture, sf::Vector2f at) : Entity(texture) { mSprite.setPosition(at); }

	void Tick() override
	{
		mAlpha -= 6;
		mSprite.setColor(sf::Color(255, 255, 255, Done() ? 0 : (sf::Uint8)mAlpha));
	}

	bool Done() const { return mAlpha <= 0; }

private:
	int mAlpha = 255;
};
