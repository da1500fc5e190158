#include "../Headers/Meteorite.h"
#include <cstdlib>

Meteorite::Meteorite(float x, float groundLevel) : Projectile({ x, -10.f }), groundLevel(groundLevel)
{
    // Random direction, a bit to the left or to the right
    float sideways = (rand() % 51 - 25) / 100;
    velocity = sf::Vector2f(sideways, 1.f).normalized() * 62.f;

    shape.setRadius(11.f);
    shape.setOrigin({ 11.f, 11.f });
    shape.setPosition(position);
    shape.setFillColor(sf::Color(70, 60, 55));
}

void Meteorite::update(float deltaTime)
{
    position += velocity * deltaTime;
    shape.setPosition(position);
    if (position.y >= groundLevel)
    {
        finished = true;
    }
}

void Meteorite::drawOn(sf::RenderWindow* window) const
{
    window->draw(shape);
}
