#include "../Headers/Missile.h"
#include <cmath>

const float MISSILE_SPEED = 420.f;

Missile::Missile(sf::Vector2f start, sf::Vector2f target) : Projectile(start), target(target)
{
    sf::Angle angle = sf::radians(std::atan2(target.y - start.y, target.x - start.x));
    velocity = sf::Vector2f(MISSILE_SPEED, angle);

    trail.setPosition(start);
    trail.setRotation(angle);
    trail.setFillColor(sf::Color::Blue);

    crosshair.setRadius(6.f);
    crosshair.setOrigin({ 6.f, 6.f });
    crosshair.setPosition(target);
    crosshair.setFillColor(sf::Color::Transparent);
    crosshair.setOutlineColor(sf::Color::Red);
    crosshair.setOutlineThickness(2.f);
}

void Missile::update(float deltaTime)
{
    if ((target - position).length() <= MISSILE_SPEED * deltaTime)
    {
        position = target;
        finished = true;
    }
    else
    {
        position += velocity * deltaTime;
    }
    trail.setSize({ (position - trail.getPosition()).length(), 3.f });
}

void Missile::drawOn(sf::RenderWindow* window) const
{
    window->draw(trail);
    window->draw(crosshair);
}
