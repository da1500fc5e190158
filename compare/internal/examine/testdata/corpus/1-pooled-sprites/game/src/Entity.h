#pragma once
#include <cmath>
#include "Assets.h"

class Entity
{
public:
	explicit Entity(const sf::Texture& texture) : mSprite(texture)
	{
		mSprite.setOrigin(texture.getSize().x / 2.f, texture.getSize().y / 2.f);
		mSprite.setScale(2.f, 2.f);
	}
	virtual ~Entity() {}

	virtual void Tick() = 0;
	void Render(sf::RenderWindow& window) const { window.draw(mSprite); }

	sf::Vector2f Pos() const { return mSprite.getPosition(); }
	float DistanceTo(sf::Vector2f p) const { return std::hypot(p.x - Pos().x, p.y - Pos().y); }

protected:
	sf::Sprite mSprite;
};
