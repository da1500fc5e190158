#include "Projectile.h"
#include "PlayState.h"

Projectile::Projectile(sf::Vector2f from, sf::Vector2f to, float speed)
	: m_start(from), m_position(from), m_destination(to), m_speed(speed)
{
}

void Projectile::update(float dt, PlayState& world)
{
	const float remaining = distanceBetween(m_position, m_destination);
	const float step = m_speed * dt;
	if (step >= remaining)
	{
		m_position = m_destination;
		destroy();
		onArrival(world);
		return;
	}
	m_position += (m_destination - m_position) * (step / remaining);
}

void Projectile::drawTrail(sf::RenderTarget& target, sf::Color color) const
{
	const sf::Vertex line[] = { sf::Vertex(m_start, sf::Color::Transparent), sf::Vertex(m_position, color) };
	target.draw(line, 2, sf::Lines);
}

void Missile::onArrival(PlayState& world)
{
	world.detonate(getPosition());
}

void Missile::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
	drawTrail(target, sf::Color::Cyan);
	sf::CircleShape head(6.f, 4);
	head.setOrigin(6.f, 6.f);
	head.setPosition(getPosition());
	target.draw(head, states);
}

void Meteorite::onArrival(PlayState& world)
{
	world.loseLife();
}

void Meteorite::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
	drawTrail(target, sf::Color(255, 120, 40));
	sf::CircleShape rock(14.f, 9);
	rock.setOrigin(14.f, 14.f);
	rock.setPosition(getPosition());
	rock.setFillColor(sf::Color(210, 100, 40));
	target.draw(rock, states);
}
