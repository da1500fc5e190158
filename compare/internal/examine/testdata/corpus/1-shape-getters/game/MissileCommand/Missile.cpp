#include "Missile.h"
#include <cmath>

Missile::Missile(sf::Vector2f start, sf::Vector2f target)
	: Projectile(start, target, 520.0f), body(sf::Vector2f(18.0f, 5.0f))
{
	this->body.setOrigin(9.0f, 2.5f);
	this->body.setFillColor(sf::Color::Yellow);
	this->body.setRotation(atan2f(target.y - start.y, target.x - start.x) * 180.0f / 3.1415f);
	this->body.setPosition(start);
}

void Missile::update(float dt)
{
	this->step(dt);
	this->body.setPosition(this->getPosition());
}

const sf::Shape& Missile::getShape() const
{
	return this->body;
}
