#include "Meteorite.h"
#include <cstdlib>

Meteorite::Meteorite(sf::Vector2f start, sf::Vector2f impact)
	: Projectile(start, impact, 60.0f + rand() % 30), rock(14.0f, 7)
{
	this->rock.setOrigin(14.0f, 14.0f);
	this->rock.setFillColor(sf::Color(190, 80, 40));
	this->rock.setPosition(start);
}

void Meteorite::update(float dt)
{
	this->step(dt);
	this->rock.setPosition(this->getPosition());
	this->rock.rotate(70.0f * dt);
}

const sf::Shape& Meteorite::getShape() const
{
	return this->rock;
}
