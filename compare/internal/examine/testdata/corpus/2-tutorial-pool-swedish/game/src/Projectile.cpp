#include "Projectile.h"
#include "World.h"

void Missile::reachTarget(World& world)
{
	world.explode(position());
}

void Missile::render(sf::RenderTarget& target) const
{
	sf::CircleShape diamond(6.f, 4);
	diamond.setPosition(position() - sf::Vector2f(6.f, 6.f));
	target.draw(diamond);
}

void Meteorite::reachTarget(World& world)
{
	world.takeDamage();
}

void Meteorite::render(sf::RenderTarget& target) const
{
	sf::CircleShape rock(13.f, 9);
	rock.setPosition(position() - sf::Vector2f(13.f, 13.f));
	rock.setFillColor(sf::Color(235, 120, 30));
	target.draw(rock);
}
