#pragma once
#include <SFML/Graphics.hpp>

class Projectile
{
private:
	sf::Vector2f position;
	sf::Vector2f destination;
	float speed;
	bool alive;

protected:
	void step(float dt);

public:
	Projectile(sf::Vector2f start, sf::Vector2f destination, float speed);
	virtual ~Projectile();

	virtual void update(float dt) = 0;
	virtual const sf::Shape& getShape() const = 0;

	sf::Vector2f getPosition() const;
	float distanceTo(sf::Vector2f point) const;
	bool hasArrived() const;
	bool isAlive() const;
	void kill();
};
