#pragma once
#include "Missile.h"
#include <cmath>

class Tower : public sf::Drawable
{
private:
	sf::RectangleShape shape;
	float timeSinceShot;
public:
	Tower(float x = 0.f, float y = 0.f)
		:shape(sf::Vector2f(36.f, 60.f)), timeSinceShot(1.f)
	{
		this->shape.setOrigin(18.f, 0.f);
		this->shape.setPosition(x, y);
	}
	bool canShoot() const
	{
		return this->timeSinceShot >= 1.f;
	}
	float distanceTo(sf::Vector2f point) const
	{
		sf::Vector2f diff = point - this->shape.getPosition();
		return std::sqrtf(diff.x * diff.x + diff.y * diff.y);
	}
	Missile* shoot(sf::Vector2f destination)
	{
		this->timeSinceShot = 0.f;
		return new Missile(this->shape.getPosition(), destination);
	}
	void update(float dt)
	{
		this->timeSinceShot += dt;
		this->shape.setFillColor(this->canShoot() ? sf::Color::Green : sf::Color(0, 90, 0));
	}
	void draw(sf::RenderTarget& target, sf::RenderStates states) const override
	{
		target.draw(this->shape, states);
	}
};
