#pragma once
#include "Projectile.h"

class Meteorite : public Projectile
{
public:
	Meteorite(float speed)
	{
		sf::Vector2f from(static_cast<float>(rand() % 1200 + 40), -20.f);
		sf::Vector2f to(static_cast<float>(rand() % 1200 + 40), 680.f);
		this->aim(from, to, speed, 16.f);
		this->shape.setFillColor(sf::Color(140, 110, 90));
		this->shape.setOutlineColor(sf::Color(255, 80, 0));
		this->shape.setOutlineThickness(3.f);
	}

	void update(const float& dt) override { this->shape.move(this->velocity * dt); }
	bool finished() const override { return this->getPos().y >= 680.f; }
};
