#pragma once
#include "GameObject.h"

class Projectile : public GameObject
{
protected:
    sf::Vector2f position;
    sf::Vector2f velocity;
    bool finished;

public:
    Projectile(sf::Vector2f position) : position(position), finished(false) {}

    sf::Vector2f getPosition() const { return position; }
    bool isFinished() const { return finished; }

    // What the projectile does when it is finished
    virtual int getDamage() const = 0;
    virtual float getBlastRadius() const = 0;
};
