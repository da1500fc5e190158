#include "Actors.h"
#include <cmath>
#include <cstdlib>

float Actor::DistanceTo(sf::Vector2f point) const
{
	sf::Vector2f d = point - GetPos();
	return std::sqrtf(d.x * d.x + d.y * d.y);
}

void Tower::Update(float dt)
{
	if (reload > 0)
		reload -= dt;
	sprite.setColor(CanShoot() ? sf::Color::White : sf::Color(120, 120, 120));
}

void Projectile::MoveTowardsTarget(float distance)
{
	float left = DistanceTo(target);
	if (left <= distance)
	{
		sprite.setPosition(target);
		arrived = true;
	}
	else
	{
		sprite.move((target - GetPos()) / left * distance);
	}
}

Missile::Missile(const Assets& assets, sf::Vector2f pos, sf::Vector2f target)
	: Projectile(assets.MakeSprite("rocket"), pos, target)
{
	// the picture points up so add 90
	sprite.setRotation(atan2f(target.y - pos.y, target.x - pos.x) * 57.2958f + 90);
}

void Missile::Update(float dt)
{
	MoveTowardsTarget(480 * dt);
}

Meteorite::Meteorite(const Assets& assets, int level)
	: Projectile(assets.MakeSprite("rock"), sf::Vector2f(30.f + rand() % 740, -16), sf::Vector2f(30.f + rand() % 740, GROUND))
{
	speed = 55.f + level * 5 + rand() % 20;
}

void Meteorite::Update(float dt)
{
	MoveTowardsTarget(speed * dt);
	sprite.rotate(90 * dt);
}
