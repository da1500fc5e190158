#pragma once
#include <SFML/System/Vector2.hpp>

/**
 * Gets notified when a projectile has reached its destination.
 */
class IImpactListener {
public:
    virtual ~IImpactListener() = default;
    virtual void onMissileImpact(sf::Vector2f location) = 0;
    virtual void onMeteoriteImpact() = 0;
};
