#pragma once
#include "Projectile.h"

/**
 * Is fired by the tower.
 */
class Missile : public Projectile {
public:
    Missile(sf::Vector2f start, sf::Vector2f destination) : Projectile(start, destination, 650.0f) {
    }

    bool isEnemy() const override { return false; }

    void paint(sf::RenderWindow* window) const override {
        sf::CircleShape triangle(7.0f, 3);
        triangle.setOrigin(7.0f, 7.0f);
        triangle.setPosition(getPosition());
        triangle.setFillColor(sf::Color::Green);
        window->draw(triangle);
    }
};
