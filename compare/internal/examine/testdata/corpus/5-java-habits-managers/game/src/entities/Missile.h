#pragma once
#include "Projectile.h"
#include "../util/Constants.h"

class Missile : public Projectile {
public:
    Missile(sf::Vector2f origin, sf::Vector2f destination, IImpactListener* listener)
        : Projectile(origin, destination, Constants::MISSILE_SPEED, listener) {
    }

    void onRender(sf::RenderWindow& window) override {
        sf::RectangleShape body({ 18.0f, 5.0f });
        body.setOrigin({ 9.0f, 2.5f });
        body.setPosition(location);
        if (destination != origin) {
            body.setRotation((destination - origin).angle());
        }
        window.draw(body);

        sf::CircleShape marker(4.0f, 4);
        marker.setOrigin({ 4.0f, 4.0f });
        marker.setPosition(destination);
        marker.setFillColor(sf::Color::Green);
        window.draw(marker);
    }

    bool isHostile() const override { return false; }

protected:
    void notifyListener() override { listener->onMissileImpact(location); }
};
