#ifndef TOWER_HPP
#define TOWER_HPP

#include "Projectile.hpp"

class Tower : public SceneObject
{
private:
    sf::ConvexShape shape;
    float timeSinceShot;

public:
    Tower() : shape(3), timeSinceShot(1.5f)
    {
        this->shape.setPoint(0, sf::Vector2f(0, 0));
        this->shape.setPoint(1, sf::Vector2f(25, 50));
        this->shape.setPoint(2, sf::Vector2f(-25, 50));
        this->setPosition(400, 550);
    }

    // nullptr if the tower is still cooling down
    Projectile* shoot(sf::Vector2f goal)
    {
        if (this->timeSinceShot < 1.0f)
        {
            return nullptr;
        }
        this->timeSinceShot = 0;
        return new Missile(this->getPosition(), goal);
    }

    bool update(float seconds) override
    {
        this->timeSinceShot += seconds;
        return true;
    }

    void draw(sf::RenderTarget& target, sf::RenderStates states) const override
    {
        states.transform *= this->getTransform();
        target.draw(this->shape, states);
    }
};

#endif
