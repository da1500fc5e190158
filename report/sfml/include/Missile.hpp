#pragma once

#include "Projectile.hpp"

// The player's projectile. It explodes at its destination.
class Missile : public Projectile {
public:
    Missile(Vector origin, Vector destination, double speed);

    void impact(Battlefield& field) override;

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    sf::ConvexShape m_body;
    sf::CircleShape m_marker; // shows the destination
};
