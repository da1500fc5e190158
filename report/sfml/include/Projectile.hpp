#pragma once

#include "MathUtil.hpp"
#include "SceneObject.hpp"

class Battlefield;

// Anything that flies straight to a destination and does something there. It is abstract: a
// derived class must add impact and draw.
class Projectile : public SceneObject {
public:
    void update(double seconds) override;
    bool alive() const override { return !m_destroyed; }

    Vector position() const { return m_position; }
    bool arrived() const { return m_position == m_destination; }
    void destroy() { m_destroyed = true; }

    // Does to field whatever the projectile does on arrival. It must call destroy or field.land,
    // or it is called again in the next update.
    virtual void impact(Battlefield& field) = 0;

protected:
    // Speed is in canvas units a second.
    Projectile(Vector origin, Vector destination, double speed);

    // Returns the transform that puts a figure at the projectile, pointing along its flight.
    sf::Transform pose() const;

    // Draws a fading streak behind the projectile. It is at most size.x long, and size.y wide.
    void drawTrail(sf::RenderTarget& target, sf::RenderStates states, sf::Vector2f size,
                   sf::Color color) const;

private:
    Vector m_origin;
    Vector m_destination;
    Vector m_position;
    double m_speed;
    bool m_destroyed = false;
};

// What a projectile can do to the game around it.
class Battlefield {
public:
    virtual ~Battlefield() = default;

    virtual void blast(Vector center) = 0;

    // Reports that a hostile projectile has reached the ground. The battlefield destroys it, once
    // it knows whether a blast got there first.
    virtual void land(Projectile& projectile) = 0;
};
