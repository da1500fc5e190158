#pragma once
#include "../stdafx.h"

class Projectile
{
protected:
	sf::CircleShape shape;
	sf::Vector2f velocity;

	void aim(sf::Vector2f from, sf::Vector2f to, float speed, float radius)
	{
		float angle = std::atan2(to.y - from.y, to.x - from.x);
		this->velocity = sf::Vector2f(std::cos(angle), std::sin(angle)) * speed;
		this->shape.setRadius(radius);
		this->shape.setOrigin(radius, radius);
		this->shape.setPosition(from);
	}

public:
	bool active = true;

	virtual ~Projectile() {}

	float distanceTo(sf::Vector2f point) const
	{
		return std::sqrtf(std::powf(point.x - this->getPos().x, 2) + std::powf(point.y - this->getPos().y, 2));
	}
	sf::Vector2f getPos() const { return this->shape.getPosition(); }

	virtual void update(const float& dt) = 0;
	virtual bool finished() const = 0;
	virtual void render(sf::RenderTarget* target) { target->draw(this->shape); }
};
