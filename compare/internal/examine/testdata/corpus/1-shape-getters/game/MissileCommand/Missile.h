#pragma once
#include "Projectile.h"

class Missile : public Projectile
{
private:
	sf::RectangleShape body;

public:
	Missile(sf::Vector2f start, sf::Vector2f target);
	void update(float dt) override;
	const sf::Shape& getShape() const override;
};
