#pragma once
#include "Scene.h"

struct Player
{
	int lives = 3;
	int points = 0;
};

class Projectile : public SceneObject
{
public:
	Projectile(sf::Vector2f start, sf::Vector2f destination, float speed);
	bool update(sf::Time elapsedTime) override;
	void destroy() { this->destroyed = true; }
	bool isDestroyed() const { return this->destroyed; }

protected:
	virtual void onArrival() = 0;

private:
	sf::Vector2f destination;
	sf::Vector2f direction;
	float speed;
	bool destroyed = false;
};

class Missile : public Projectile
{
public:
	Missile(sf::Vector2f start, sf::Vector2f destination, Scene& scene, Player& player);

private:
	void onArrival() override;
	void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

	Scene& scene;
	Player& player;
};

class Meteorite : public Projectile
{
public:
	Meteorite(sf::Vector2f start, sf::Vector2f destination, Player& player);

private:
	void onArrival() override;
	void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

	Player& player;
};

class Explosion : public SceneObject
{
public:
	static constexpr float MAX_RADIUS = 50.0f;
	bool update(sf::Time elapsedTime) override;

private:
	void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

	float radius = 1.0f;
};

class Tower : public SceneObject
{
public:
	bool update(sf::Time elapsedTime) override;
	bool canShoot() const { return this->cooldown <= sf::Time::Zero; }
	void startCooldown() { this->cooldown = sf::seconds(1.0f); }

private:
	void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

	sf::Time cooldown;
};
