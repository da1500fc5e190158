#pragma once
#include "Constants.h"
#include "Projectile.h"

/**
 * Falls from the sky to the ground.
 */
class Meteorite : public Projectile {
public:
    Meteorite(float startX, float endX)
        : Projectile(sf::Vector2f(startX, 0.0f), sf::Vector2f(endX, Constants::GROUND_HEIGHT), 58.0f) {
    }

    bool isEnemy() const override { return true; }

    void paint(sf::RenderWindow* window) const override {
        sf::CircleShape circle(13.0f);
        circle.setOrigin(13.0f, 13.0f);
        circle.setPosition(getPosition());
        circle.setFillColor(sf::Color(120, 120, 120));
        circle.setOutlineColor(sf::Color(255, 120, 0));
        circle.setOutlineThickness(3.0f);
        window->draw(circle);
    }
};
