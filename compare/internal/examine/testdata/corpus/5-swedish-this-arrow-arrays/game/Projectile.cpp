#include "Projectile.h"
#include <cmath>

Projectile::Projectile(sf::Vector2f position, sf::Vector2f destination, float speed)
	:position(position), destination(destination), speed(speed), destroyed(false)
{
}

Projectile::~Projectile()
{
}

void Projectile::moveTowardsDestination(float dt)
{
	float distance = this->distanceTo(this->destination);
	if (distance <= this->speed * dt)
	{
		this->position = this->destination;
	}
	else
	{
		this->position += (this->destination - this->position) / distance * this->speed * dt;
	}
}

sf::Vector2f Projectile::getPosition() const
{
	return this->position;
}

float Projectile::distanceTo(sf::Vector2f point) const
{
	return std::sqrtf(std::powf(point.x - this->position.x, 2) + std::powf(point.y - this->position.y, 2));
}

bool Projectile::hasArrived() const
{
	return this->position == this->destination;
}

bool Projectile::isDestroyed() const
{
	return this->destroyed;
}

void Projectile::destroy()
{
	this->destroyed = true;
}
