#pragma once
#include "Scene.h"

class Game;

class Projectile : public SceneObject
{
public:
	Projectile(Game& game, sf::Vector2f from, sf::Vector2f to, float speed, sf::Color color);
	bool update(float elapsed) override;
	void destroy() { mAlive = false; }
	bool isAlive() const { return mAlive; }

protected:
	virtual void onArrival() = 0;
	virtual void drawHead(sf::RenderTarget& target, sf::RenderStates states) const = 0;

	Game& mGame;

private:
	void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

	sf::Vector2f mStart, mTarget, mDirection;
	float mSpeed;
	sf::Color mTrailColor;
	bool mAlive = true;
};

class Missile : public Projectile
{
public:
	Missile(Game& game, sf::Vector2f from, sf::Vector2f to);

protected:
	void onArrival() override;
	void drawHead(sf::RenderTarget& target, sf::RenderStates states) const override;
};

class Meteorite : public Projectile
{
public:
	Meteorite(Game& game, sf::Vector2f from, sf::Vector2f to, float speed);

protected:
	void onArrival() override;
	void drawHead(sf::RenderTarget& target, sf::RenderStates states) const override;
};

// Only an effect, the damage is done by the missile
class Explosion : public SceneObject
{
public:
	explicit Explosion(sf::Vector2f position) { setPosition(position); }
	bool update(float elapsed) override;

private:
	void draw(sf::RenderTarget& target, sf::RenderStates states) const override;
	float mRadius = 1.0f;
};

class Tower : public SceneObject
{
public:
	explicit Tower(sf::Vector2f position) { setPosition(position); }
	bool update(float elapsed) override;
	bool isReady() const { return mCooldown <= 0.0f; }
	void fire(Game& game, sf::Vector2f target);

private:
	void draw(sf::RenderTarget& target, sf::RenderStates states) const override;
	float mCooldown = 0.0f;
};
