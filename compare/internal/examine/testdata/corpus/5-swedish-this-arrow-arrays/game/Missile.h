#pragma once
#include "Projectile.h"

class Missile : public Projectile
{
private:
	sf::CircleShape shape;
public:
	Missile(sf::Vector2f start, sf::Vector2f destination)
		:Projectile(start, destination, 560.f), shape(5.f)
	{
		this->shape.setOrigin(5.f, 5.f);
		this->shape.setFillColor(sf::Color::Yellow);
		this->shape.setPosition(start);
	}
	void update(float dt) override
	{
		this->moveTowardsDestination(dt);
		this->shape.setPosition(this->getPosition());
	}
	void draw(sf::RenderTarget& target, sf::RenderStates states) const override
	{
		target.draw(this->shape, states);
	}
};
