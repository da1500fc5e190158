#include "Tower.h"

Tower::Tower(float x, float groundY)
	: shape(sf::Vector2f(36.0f, 54.0f)), cooldown(0.0f)
{
	this->shape.setOrigin(18.0f, 0.0f);
	this->shape.setPosition(x, groundY - 54.0f);
	this->shape.setFillColor(sf::Color::Cyan);
}

void Tower::update(float dt)
{
	if (this->cooldown > 0.0f)
	{
		this->cooldown -= dt;
	}
	this->shape.setFillColor(this->cooldown > 0.0f ? sf::Color(0, 110, 110) : sf::Color::Cyan);
}

Missile* Tower::shoot(sf::Vector2f target)
{
	if (this->cooldown > 0.0f)
	{
		return nullptr;
	}
	this->cooldown = 1.0f;
	return new Missile(this->shape.getPosition(), target);
}

sf::RectangleShape Tower::getShape() const
{
	return this->shape;
}
