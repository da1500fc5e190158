#ifndef PROJECTILE_H
#define PROJECTILE_H
#include <SFML/Graphics.hpp>

float getDistance(sf::Vector2f a, sf::Vector2f b);

class Projectile : public sf::Drawable
{
private:
	sf::Vector2f position;
	sf::Vector2f velocity;
protected:
	void moveForward(float dt);
	float getSpeed() const;
public:
	Projectile(sf::Vector2f start, sf::Vector2f goal, float speed);
	virtual ~Projectile();
	sf::Vector2f getPosition() const;
	virtual void update(float dt) = 0;
	virtual bool hasArrived() const = 0;
};

class Missile : public Projectile
{
private:
	float timeLeft;
public:
	Missile(sf::Vector2f start, sf::Vector2f goal);
	void update(float dt) override;
	bool hasArrived() const override;
	void draw(sf::RenderTarget& target, sf::RenderStates states) const override;
};

class Meteorite : public Projectile
{
public:
	static const int GROUND_LEVEL = 650;
	Meteorite(float speed);
	void update(float dt) override;
	bool hasArrived() const override;
	void draw(sf::RenderTarget& target, sf::RenderStates states) const override;
};

#endif
