#pragma once
#include "IGameObject.h"
#include "IImpactListener.h"

/**
 * Abstract superclass of Missile and Meteorite.
 */
class Projectile : public IGameObject {
public:
    Projectile(sf::Vector2f origin, sf::Vector2f destination, float speed, IImpactListener* listener)
        : origin(origin), location(origin), destination(destination), speed(speed), listener(listener) {
    }

    void onUpdate(float deltaTime) override {
        if (isExpired()) {
            return;
        }
        sf::Vector2f remaining = destination - location;
        if (remaining.length() <= speed * deltaTime) {
            location = destination;
            setExpired(true);
            notifyListener();
        } else {
            location += remaining.normalized() * speed * deltaTime;
        }
    }

    virtual bool isHostile() const = 0;

    sf::Vector2f getLocation() const { return location; }
    bool isExpired() const { return expired; }
    void setExpired(bool value) { expired = value; }

protected:
    virtual void notifyListener() = 0;

    sf::Vector2f origin;
    sf::Vector2f location;
    sf::Vector2f destination;
    float speed;
    IImpactListener* listener;

private:
    bool expired = false;
};
