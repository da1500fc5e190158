#pragma once

#include "MathUtil.hpp"
#include "SceneObject.hpp"

class Projectile : public SceneObject {
public:
    Projectile(sf::Vector2f origin, sf::Vector2f destination, float speed)
        : origin(origin), destination(destination), position(origin),
          direction(normalize(destination - origin)), speed(speed) {}

    bool update(float seconds) override {
        if (distanceBetween(position, destination) <= speed * seconds) {
            impact();
            return false;
        }
        position += direction * speed * seconds;
        return true;
    }

protected:
    virtual void impact() = 0;

    sf::Vector2f origin, destination, position, direction;
    float speed;
};
