#pragma once
#include "GameObject.h"
#include "IProjectileListener.h"

class AbstractProjectile : public GameObject {
public:
    AbstractProjectile(const std::string& image, sf::Vector2f start, sf::Vector2f destination, float speed,
                       IProjectileListener* listener)
        : GameObject(image, start), listener(listener), destination(destination), speed(speed) {
        angle = std::atan2(destination.y - start.y, destination.x - start.x);
        sprite.setRotation(angle * 180.0f / 3.14159265f);
    }

    void update(float deltaTime) override {
        float step = speed * deltaTime;
        if (getDistanceTo(destination) > step) {
            sprite.move(std::cos(angle) * step, std::sin(angle) * step);
        } else {
            sprite.setPosition(destination);
            setDestroyed(true);
            notifyListener();
        }
    }

    virtual bool isTarget() const = 0;

    bool isDestroyed() const {
        return destroyed;
    }

    void setDestroyed(bool value) {
        destroyed = value;
    }

protected:
    virtual void notifyListener() = 0;

    IProjectileListener* listener;

private:
    sf::Vector2f destination;
    float speed;
    float angle;
    bool destroyed = false;
};
