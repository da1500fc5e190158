#ifndef EXPLOSION_HPP
#define EXPLOSION_HPP

#include "SceneObject.hpp"

const float EXPLOSION_RADIUS = 60;

class Explosion : public SceneObject
{
private:
    float age;

public:
    Explosion(sf::Vector2f position) : age(0) { this->setPosition(position); }

    bool update(float seconds) override
    {
        this->age += seconds;
        return this->age < 0.4f;
    }

    void draw(sf::RenderTarget& target, sf::RenderStates states) const override
    {
        float radius = EXPLOSION_RADIUS * this->age / 0.4f;
        sf::CircleShape ring(radius);
        ring.setOrigin(radius, radius);
        ring.setPosition(this->getPosition());
        ring.setFillColor(sf::Color::Transparent);
        ring.setOutlineThickness(2);
        ring.setOutlineColor(sf::Color::Magenta);
        target.draw(ring, states);
    }
};

#endif
