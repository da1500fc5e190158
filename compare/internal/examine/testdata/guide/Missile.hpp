#pragma once

#include "Projectile.hpp"

// The player's shot: a white triangle.
class Missile : public Projectile {
public:
    Missile(sf::Vector2f start, sf::Vector2f target) : Projectile(start, target, speed) {
        m_shape.setOrigin(6, 6);
    }

    void draw(sf::RenderTarget& target, sf::RenderStates states) const override {
        states.transform *= getTransform();
        target.draw(m_shape, states);
    }

    void impact(Game& game) override;

private:
    static constexpr float speed = 300;
    sf::CircleShape m_shape{6, 3};
};
