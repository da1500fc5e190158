#pragma once

#include "MathUtil.hpp"
#include "SceneObject.hpp"

// Shows the circle that a blast has cleared. The blast is over in one tick, so the circle has its
// full size at once and only fades.
class Explosion : public SceneObject {
public:
    Explosion(Vector center, double radius);

    void update(double /*seconds*/) override { --m_ticksLeft; }
    bool alive() const override { return m_ticksLeft > 0; }

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    Vector m_center;
    double m_radius;
    int m_ticksLeft;
};
