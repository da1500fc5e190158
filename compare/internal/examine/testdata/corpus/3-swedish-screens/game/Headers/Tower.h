#ifndef TOWER_H
#define TOWER_H
#include "Projectile.h"

class Tower : public sf::Drawable
{
private:
	sf::RectangleShape shape;
	float timeSinceShot;
public:
	Tower() : shape(sf::Vector2f(30.f, 56.f)), timeSinceShot(10.f) { this->shape.setOrigin(15.f, 0.f); }
	void place(float x) { this->shape.setPosition(x, Meteorite::GROUND_LEVEL - 56.f); }
	sf::Vector2f getPosition() const { return this->shape.getPosition(); }
	bool canShoot() const { return this->timeSinceShot >= 1.f; }

	void update(float dt)
	{
		this->timeSinceShot += dt;
		this->shape.setFillColor(this->canShoot() ? sf::Color(0, 70, 150) : sf::Color(130, 130, 130));
	}

	Projectile* shoot(sf::Vector2f goal)
	{
		this->timeSinceShot = 0.f;
		return new Missile(this->getPosition(), goal);
	}

	void draw(sf::RenderTarget& target, sf::RenderStates states) const override { target.draw(this->shape, states); }
};

#endif
