#pragma once

#include "SceneObject.hpp"

// A ring that grows for half a second.
class Explosion : public SceneObject {
public:
    Explosion(sf::Vector2f center, float radius) : SceneObject(center), m_radius(radius) {}

    bool update(const sf::Time& delta) override {
        m_grown += 2 * delta.asSeconds();
        return m_grown < 1;
    }

    void draw(sf::RenderTarget& target, sf::RenderStates states) const override {
        sf::CircleShape ring(m_radius * m_grown);
        ring.setPosition(getPosition() - sf::Vector2f(1, 1) * ring.getRadius());
        ring.setFillColor(sf::Color::Transparent);
        ring.setOutlineThickness(2);
        target.draw(ring, states);
    }

private:
    float m_radius;
    float m_grown = 0;
};
