#pragma once
#include "Projectile.h"

class Meteorite : public Projectile
{
private:
    sf::CircleShape shape;
    float groundLevel;

public:
    Meteorite(float x, float groundLevel);
    void update(float deltaTime) override;
    void drawOn(sf::RenderWindow* window) const override;
    int getDamage() const override { return 1; }
    float getBlastRadius() const override { return 0.f; }
};
