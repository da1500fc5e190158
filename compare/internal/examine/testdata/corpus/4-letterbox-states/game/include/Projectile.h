#pragma once
#include "Config.h"

class PlayState;

class Projectile : public sf::Drawable
{
public:
	Projectile(sf::Vector2f from, sf::Vector2f to, float speed);
	virtual ~Projectile() = default;

	void update(float dt, PlayState& world);
	virtual bool isHostile() const = 0;

	bool isAlive() const { return m_alive; }
	void destroy() { m_alive = false; }
	sf::Vector2f getPosition() const { return m_position; }

protected:
	virtual void onArrival(PlayState& world) = 0;
	void drawTrail(sf::RenderTarget& target, sf::Color color) const;

private:
	sf::Vector2f m_start, m_position, m_destination;
	float m_speed;
	bool m_alive = true;
};

class Missile : public Projectile
{
public:
	Missile(sf::Vector2f from, sf::Vector2f to) : Projectile(from, to, 750.f) {}
	bool isHostile() const override { return false; }

private:
	void onArrival(PlayState& world) override;
	void draw(sf::RenderTarget& target, sf::RenderStates states) const override;
};

class Meteorite : public Projectile
{
public:
	using Projectile::Projectile;
	bool isHostile() const override { return true; }

private:
	void onArrival(PlayState& world) override;
	void draw(sf::RenderTarget& target, sf::RenderStates states) const override;
};
