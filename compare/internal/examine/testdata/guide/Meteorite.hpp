#pragma once

#include "Projectile.hpp"

// The enemy: an orange ball.
class Meteorite : public Projectile {
public:
    Meteorite(sf::Vector2f start, sf::Vector2f target, float speed)
        : Projectile(start, target, speed) {
        m_shape.setOrigin(10, 10);
        m_shape.setFillColor(sf::Color(255, 120, 0));
    }

    void draw(sf::RenderTarget& target, sf::RenderStates states) const override {
        states.transform *= getTransform();
        target.draw(m_shape, states);
    }

    void impact(Game& game) override;

private:
    sf::CircleShape m_shape{10};
};
