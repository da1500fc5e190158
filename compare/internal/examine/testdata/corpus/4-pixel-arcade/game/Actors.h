#pragma once
#include "Assets.h"

const float GROUND = 540;
const float BOOM_RADIUS = 48;

class Actor
{
protected:
	sf::Sprite sprite;

public:
	Actor(const sf::Sprite& look, sf::Vector2f pos) : sprite(look) { sprite.setPosition(pos); }
	virtual ~Actor() {}
	virtual void Update(float dt) = 0;
	void Draw(sf::RenderWindow& window) const { window.draw(sprite); }
	sf::Vector2f GetPos() const { return sprite.getPosition(); }
	float DistanceTo(sf::Vector2f point) const;
};

class Tower : public Actor
{
private:
	float reload = 0;

public:
	Tower(const Assets& assets, float x) : Actor(assets.MakeSprite("tower"), sf::Vector2f(x, GROUND - 16)) {}
	void Update(float dt) override;
	bool CanShoot() const { return reload <= 0; }
	void Shoot() { reload = 1.0f; }
};

class Boom : public Actor
{
private:
	float life = 0.3f;

public:
	Boom(const Assets& assets, sf::Vector2f pos) : Actor(assets.MakeSprite("boom"), pos) { sprite.setScale(12, 12); }
	void Update(float dt) override { life -= dt; }
	bool IsDone() const { return life <= 0; }
};

class Projectile : public Actor
{
protected:
	sf::Vector2f target;
	bool arrived = false;
	void MoveTowardsTarget(float distance);

public:
	bool dead = false;
	Projectile(const sf::Sprite& look, sf::Vector2f pos, sf::Vector2f target) : Actor(look, pos), target(target) {}
	bool HasArrived() const { return arrived; }
};

class Missile : public Projectile
{
public:
	Missile(const Assets& assets, sf::Vector2f pos, sf::Vector2f target);
	void Update(float dt) override;
};

class Meteorite : public Projectile
{
private:
	float speed;

public:
	Meteorite(const Assets& assets, int level);
	void Update(float dt) override;
};
