#pragma once

#include "Projectile.hpp"

// The hostile projectile. It costs a life if it lands.
class Meteorite : public Projectile {
public:
    Meteorite(Vector origin, Vector destination, double speed);

    void impact(Battlefield& field) override;

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    sf::CircleShape m_fire;
    sf::ConvexShape m_rock;
};
