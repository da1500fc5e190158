#pragma once
#include <SFML/System.hpp>

/**
 * Interface for whoever wants to know when a projectile gets to its destination.
 */
class IProjectileListener {
public:
    virtual ~IProjectileListener() = default;
    virtual void onMissileArrived(sf::Vector2f position) = 0;
    virtual void onMeteoriteLanded() = 0;
};
