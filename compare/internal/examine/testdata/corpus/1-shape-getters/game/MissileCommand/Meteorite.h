#pragma once
#include "Projectile.h"

class Meteorite : public Projectile
{
private:
	sf::CircleShape rock;

public:
	Meteorite(sf::Vector2f start, sf::Vector2f impact);
	void update(float dt) override;
	const sf::Shape& getShape() const override;
};
