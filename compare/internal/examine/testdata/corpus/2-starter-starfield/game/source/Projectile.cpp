#include "Projectile.h"
#include "Game.h"

Projectile::Projectile(Game& game, sf::Vector2f start, sf::Vector2f destination, float speed, sf::Color trailColor)
	: m_game(game), m_destination(destination), m_direction(normalize(destination - start)), m_speed(speed), m_trail(start, trailColor)
{
	setPosition(start);
	setRotation(angleBetween({ 0.f, -1.f }, m_direction));
}

bool Projectile::update(sf::Time elapsed)
{
	if (!m_alive)
		return false;

	float step = m_speed * elapsed.asSeconds();
	if (step >= distanceBetween(getPosition(), m_destination))
	{
		setPosition(m_destination);
		m_alive = false;
		onArrival();
		return false;
	}
	move(m_direction * step);
	m_trail.setEnd(getPosition());
	return true;
}

void Projectile::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
	if (!m_alive)
		return;
	target.draw(m_trail, states);
	states.transform *= getTransform();
	target.draw(getShape(), states);
}

Missile::Missile(Game& game, sf::Vector2f start, sf::Vector2f destination)
	: Projectile(game, start, destination, 520.f, sf::Color::Cyan), m_body(sf::Vector2f(4.f, 14.f))
{
	m_body.setOrigin(2.f, 7.f);
}

void Missile::onArrival()
{
	m_game.detonate(getPosition());
}

Meteorite::Meteorite(Game& game, float speed)
	: Projectile(game, { randomBetween(20.f, 780.f), -10.f }, { randomBetween(20.f, 780.f), GROUND_LEVEL }, speed, sf::Color(255, 120, 40)),
	  m_rock(10.f, 7)
{
	m_rock.setOrigin(10.f, 10.f);
	m_rock.setFillColor(sf::Color(200, 90, 40));
}

void Meteorite::onArrival()
{
	m_game.groundHit(getPosition());
}
