#pragma once

#include "MathUtil.hpp"
#include "SceneObject.hpp"
#include "Timer.hpp"

// Shows the circle that a blast has cleared. The blast takes no time, so the circle has its
// full size at once and only fades.
class Explosion : public SceneObject {
public:
    Explosion(Vector center, double radius);

    void update(double seconds) override { m_life.update(seconds); }
    bool alive() const override { return m_life.running(); }

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    Vector m_center;
    double m_radius;
    Timer m_life;
};
