#include "../Headers/Projectile.h"
#include <cmath>
#include <cstdlib>

float getDistance(sf::Vector2f a, sf::Vector2f b)
{
	return (float)sqrt(pow(a.x - b.x, 2) + pow(a.y - b.y, 2));
}

Projectile::Projectile(sf::Vector2f start, sf::Vector2f goal, float speed)
	: position(start)
{
	float distance = getDistance(start, goal);
	if (distance > 0.f)
		this->velocity = (goal - start) / distance * speed;
	else
		this->velocity = sf::Vector2f(0.f, -speed);
}

Projectile::~Projectile() {}

void Projectile::moveForward(float dt) { this->position += this->velocity * dt; }

float Projectile::getSpeed() const { return getDistance(sf::Vector2f(), this->velocity); }

sf::Vector2f Projectile::getPosition() const { return this->position; }

Missile::Missile(sf::Vector2f start, sf::Vector2f goal)
	: Projectile(start, goal, 600.f)
{
	this->timeLeft = getDistance(start, goal) / this->getSpeed();
}

void Missile::update(float dt)
{
	if (dt > this->timeLeft)
		dt = this->timeLeft;
	this->moveForward(dt);
	this->timeLeft -= dt;
}

bool Missile::hasArrived() const { return this->timeLeft <= 0.f; }

void Missile::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
	sf::CircleShape shape(7.f, 4);
	shape.setPosition(this->getPosition() - sf::Vector2f(7.f, 7.f));
	shape.setFillColor(sf::Color::Red);
	target.draw(shape, states);
}

Meteorite::Meteorite(float speed)
	: Projectile(sf::Vector2f(float(rand() % 900), -16.f), sf::Vector2f(float(rand() % 840 + 30), float(GROUND_LEVEL)), speed)
{
}

void Meteorite::update(float dt) { this->moveForward(dt); }

bool Meteorite::hasArrived() const { return this->getPosition().y >= GROUND_LEVEL; }

void Meteorite::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
	sf::CircleShape shape(16.f);
	shape.setPosition(this->getPosition() - sf::Vector2f(16.f, 16.f));
	shape.setFillColor(sf::Color(70, 55, 45));
	target.draw(shape, states);
}
