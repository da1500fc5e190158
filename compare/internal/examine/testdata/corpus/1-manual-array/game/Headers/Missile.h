#pragma once
#include "Projectile.h"

class Missile : public Projectile
{
private:
    sf::Vector2f target;
    sf::RectangleShape trail;
    sf::CircleShape crosshair;

public:
    Missile(sf::Vector2f start, sf::Vector2f target);
    void update(float deltaTime) override;
    void drawOn(sf::RenderWindow* window) const override;
    int getDamage() const override { return 0; }
    float getBlastRadius() const override { return 45.f; }
};
