#include "../Headers/Tower.h"

const float COOLDOWN = 1.f;

Tower::Tower(sf::Vector2f top) : timeSinceShot(COOLDOWN)
{
    shape.setSize({ 26.f, 40.f });
    shape.setOrigin({ 13.f, 0.f });
    shape.setPosition(top);
    shape.setOutlineColor(sf::Color::Black);
    shape.setOutlineThickness(2.f);
}

void Tower::update(float deltaTime)
{
    timeSinceShot += deltaTime;
    shape.setFillColor(isCoolingDown() ? sf::Color(255, 150, 0) : sf::Color::White);
}

void Tower::drawOn(sf::RenderWindow* window) const
{
    window->draw(shape);
}

bool Tower::isCoolingDown() const
{
    return timeSinceShot < COOLDOWN;
}

void Tower::markShot()
{
    timeSinceShot = 0.f;
}

sf::Vector2f Tower::getTop() const
{
    return shape.getPosition();
}
