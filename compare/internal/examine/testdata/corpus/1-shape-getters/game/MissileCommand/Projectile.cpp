#include "Projectile.h"
#include <cmath>

Projectile::Projectile(sf::Vector2f start, sf::Vector2f destination, float speed)
	: position(start), destination(destination), speed(speed), alive(true)
{
}

Projectile::~Projectile()
{
}

void Projectile::step(float dt)
{
	float left = this->distanceTo(this->destination);
	if (left <= this->speed * dt)
	{
		this->position = this->destination;
	}
	else
	{
		this->position += (this->destination - this->position) / left * this->speed * dt;
	}
}

sf::Vector2f Projectile::getPosition() const
{
	return this->position;
}

float Projectile::distanceTo(sf::Vector2f point) const
{
	float dx = point.x - this->position.x;
	float dy = point.y - this->position.y;
	return std::sqrtf(dx * dx + dy * dy);
}

bool Projectile::hasArrived() const
{
	return this->position == this->destination;
}

bool Projectile::isAlive() const
{
	return this->alive;
}

void Projectile::kill()
{
	this->alive = false;
}
