#pragma once
#include "Effects.h"

class Game;

class Projectile : public SceneObject
{
public:
	Projectile(Game& game, sf::Vector2f start, sf::Vector2f destination, float speed, sf::Color trailColor);
	bool update(sf::Time elapsed) override;
	bool isAlive() const { return m_alive; }
	void destroy() { m_alive = false; }

protected:
	virtual void onArrival() = 0;
	virtual const sf::Shape& getShape() const = 0;
	Game& m_game;

private:
	void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

	sf::Vector2f m_destination;
	sf::Vector2f m_direction;
	float m_speed;
	Line m_trail;
	bool m_alive = true;
};

class Missile : public Projectile
{
public:
	Missile(Game& game, sf::Vector2f start, sf::Vector2f destination);

private:
	void onArrival() override;
	const sf::Shape& getShape() const override { return m_body; }
	sf::RectangleShape m_body;
};

class Meteorite : public Projectile
{
public:
	Meteorite(Game& game, float speed);

private:
	void onArrival() override;
	const sf::Shape& getShape() const override { return m_rock; }
	sf::CircleShape m_rock;
};
