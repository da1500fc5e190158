#pragma once
#include "AbstractProjectile.h"

class Missile : public AbstractProjectile {
public:
    Missile(sf::Vector2f start, sf::Vector2f destination, IProjectileListener* listener)
        : AbstractProjectile("missile", start, destination, 540.0f, listener) {}

    bool isTarget() const override {
        return false;
    }

protected:
    void notifyListener() override {
        listener->onMissileArrived(getPosition());
    }
};
