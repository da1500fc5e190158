#pragma once
#include "Projectile.h"

class Missile : public Projectile
{
private:
	sf::Vector2f destination;

public:
	Missile(sf::Vector2f from, sf::Vector2f to) : destination(to)
	{
		this->aim(from, to, 750.f, 5.f);
		this->shape.setFillColor(sf::Color::Yellow);
	}

	void update(const float& dt) override
	{
		if (this->distanceTo(this->destination) <= 750.f * dt)
			this->shape.setPosition(this->destination);
		else
			this->shape.move(this->velocity * dt);
	}

	bool finished() const override { return this->getPos() == this->destination; }

	void render(sf::RenderTarget* target) override
	{
		//Little x where it is going to blow up
		sf::Vertex cross[4] = {
			this->destination + sf::Vector2f(-5.f, -5.f), this->destination + sf::Vector2f(5.f, 5.f),
			this->destination + sf::Vector2f(-5.f, 5.f), this->destination + sf::Vector2f(5.f, -5.f) };
		target->draw(cross, 4, sf::Lines);
		Projectile::render(target);
	}
};
