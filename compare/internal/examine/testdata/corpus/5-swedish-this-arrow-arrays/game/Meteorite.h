#pragma once
#include "Projectile.h"

class Meteorite : public Projectile
{
private:
	sf::RectangleShape shape;
public:
	Meteorite(sf::Vector2f start, sf::Vector2f destination, float speed)
		:Projectile(start, destination, speed), shape(sf::Vector2f(22.f, 22.f))
	{
		this->shape.setOrigin(11.f, 11.f);
		this->shape.setFillColor(sf::Color::Red);
		this->shape.setPosition(start);
	}
	void update(float dt) override
	{
		this->moveTowardsDestination(dt);
		this->shape.setPosition(this->getPosition());
		this->shape.rotate(70.f * dt);
	}
	void draw(sf::RenderTarget& target, sf::RenderStates states) const override
	{
		target.draw(this->shape, states);
	}
};
