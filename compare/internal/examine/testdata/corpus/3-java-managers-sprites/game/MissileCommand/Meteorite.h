#pragma once
#include "AbstractProjectile.h"

class Meteorite : public AbstractProjectile {
public:
    Meteorite(sf::Vector2f start, sf::Vector2f destination, float speed, IProjectileListener* listener)
        : AbstractProjectile("meteorite", start, destination, speed, listener) {}

    bool isTarget() const override {
        return true;
    }

protected:
    void notifyListener() override {
        listener->onMeteoriteLanded();
    }
};
