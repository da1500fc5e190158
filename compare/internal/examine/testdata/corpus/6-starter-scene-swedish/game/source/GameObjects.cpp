#include "GameObjects.h"
#include "MathHelpers.h"

Projectile::Projectile(sf::Vector2f start, sf::Vector2f destination, float speed)
	: destination(destination), direction(normalize(destination - start)), speed(speed)
{
	this->setPosition(start);
	this->setRotation(angleBetween(sf::Vector2f(0.0f, -1.0f), this->direction));
}

bool Projectile::update(sf::Time elapsedTime)
{
	if (this->destroyed)
		return false;

	float step = this->speed * elapsedTime.asSeconds();
	if (step >= distanceBetween(this->getPosition(), this->destination))
	{
		this->setPosition(this->destination);
		this->onArrival();
		return false;
	}
	this->move(this->direction * step);
	return true;
}

Missile::Missile(sf::Vector2f start, sf::Vector2f destination, Scene& scene, Player& player)
	: Projectile(start, destination, 520.0f), scene(scene), player(player)
{
}

void Missile::onArrival()
{
	for (auto& meteorite : this->scene.findAll<Meteorite>())
	{
		if (!meteorite->isDestroyed() && distanceBetween(meteorite->getPosition(), this->getPosition()) <= Explosion::MAX_RADIUS)
		{
			meteorite->destroy();
			this->player.points += 10;
		}
	}
	auto explosion = std::make_shared<Explosion>();
	explosion->setPosition(this->getPosition());
	this->scene.add(explosion);
}

void Missile::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
	sf::RectangleShape shape(sf::Vector2f(4.0f, 16.0f));
	shape.setOrigin(2.0f, 8.0f);
	shape.setFillColor(sf::Color::Yellow);
	target.draw(shape, states.transform * this->getTransform());
}

Meteorite::Meteorite(sf::Vector2f start, sf::Vector2f destination, Player& player)
	: Projectile(start, destination, 75.0f), player(player)
{
}

void Meteorite::onArrival()
{
	if (this->player.lives > 0)
		this->player.lives--;
}

void Meteorite::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
	sf::CircleShape shape(12.0f);
	shape.setOrigin(12.0f, 12.0f);
	shape.setFillColor(sf::Color(175, 105, 55));
	target.draw(shape, states.transform * this->getTransform());
}

bool Explosion::update(sf::Time elapsedTime)
{
	this->radius += 170.0f * elapsedTime.asSeconds();
	return this->radius < MAX_RADIUS;
}

void Explosion::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
	sf::CircleShape ring(this->radius);
	ring.setOrigin(this->radius, this->radius);
	ring.setFillColor(sf::Color::Transparent);
	ring.setOutlineThickness(2.0f);
	target.draw(ring, states.transform * this->getTransform());
}

bool Tower::update(sf::Time elapsedTime)
{
	if (!this->canShoot())
		this->cooldown -= elapsedTime;
	return true;
}

void Tower::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
	sf::RectangleShape shape(sf::Vector2f(30.0f, 40.0f));
	shape.setOrigin(15.0f, 0.0f);
	shape.setFillColor(this->canShoot() ? sf::Color(190, 200, 215) : sf::Color(85, 90, 100));
	target.draw(shape, states.transform * this->getTransform());
}
