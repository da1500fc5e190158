#pragma once
#include <SFML/Graphics.hpp>

class Projectile : public sf::Drawable
{
private:
	sf::Vector2f position;
	sf::Vector2f destination;
	float speed;
	bool destroyed;
protected:
	void moveTowardsDestination(float dt);
public:
	Projectile(sf::Vector2f position, sf::Vector2f destination, float speed);
	virtual ~Projectile();
	virtual void update(float dt) = 0;
	sf::Vector2f getPosition() const;
	float distanceTo(sf::Vector2f point) const;
	bool hasArrived() const;
	bool isDestroyed() const;
	void destroy();
};
