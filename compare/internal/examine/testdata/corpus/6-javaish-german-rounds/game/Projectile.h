#pragma once
#include <SFML/Graphics.hpp>
#include <cmath>

/**
 * Abstract superclass for everything that flies.
 */
class Projectile {
private:
    sf::Vector2f position;
    sf::Vector2f destination;
    float speed;
    bool arrived = false;

public:
    Projectile(sf::Vector2f start, sf::Vector2f destination, float speed)
        : position(start), destination(destination), speed(speed) {
    }

    virtual ~Projectile() {
    }

    /**
     * Moves the projectile towards its destination.
     * @param seconds time since the last frame
     */
    void advance(float seconds) {
        float distance = getDistanceTo(destination);
        if (distance <= speed * seconds) {
            position = destination;
            arrived = true;
        } else {
            position += (destination - position) / distance * speed * seconds;
        }
    }

    float getDistanceTo(sf::Vector2f point) const {
        return std::sqrtf(std::powf(point.x - position.x, 2) + std::powf(point.y - position.y, 2));
    }

    sf::Vector2f getPosition() const { return position; }
    bool hasArrived() const { return arrived; }

    virtual bool isEnemy() const = 0;
    virtual void paint(sf::RenderWindow* window) const = 0;
};
