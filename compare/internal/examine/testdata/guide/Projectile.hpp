#pragma once

#include "SceneObject.hpp"
#include "VectorMath.hpp"

class Game;

// Flies in a straight line to a target.
class Projectile : public SceneObject {
public:
    Projectile(sf::Vector2f start, sf::Vector2f target, float speed)
        : SceneObject(start), m_target(target), m_speed(speed) {
        setRotation(angleBetween({0, -1}, target - start));
    }

    bool update(const sf::Time& delta) override {
        const float step = m_speed * delta.asSeconds();
        if (distanceBetween(getPosition(), m_target) <= step) {
            setPosition(m_target);
            return false;
        }
        move(normalize(m_target - getPosition()) * step);
        return true;
    }

    bool hasArrived() const { return getPosition() == m_target; }

    // What happens when the target is reached.
    virtual void impact(Game& game) = 0;

private:
    sf::Vector2f m_target;
    float m_speed;
};
