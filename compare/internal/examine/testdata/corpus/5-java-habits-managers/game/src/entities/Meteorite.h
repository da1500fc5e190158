#pragma once
#include "Projectile.h"

class Meteorite : public Projectile {
public:
    Meteorite(sf::Vector2f origin, sf::Vector2f destination, float speed, IImpactListener* listener)
        : Projectile(origin, destination, speed, listener) {
    }

    void onRender(sf::RenderWindow& window) override {
        sf::VertexArray tail(sf::PrimitiveType::Lines, 2);
        tail[0].position = origin;
        tail[0].color = sf::Color(70, 20, 70);
        tail[1].position = location;
        tail[1].color = sf::Color::Magenta;
        window.draw(tail);

        sf::CircleShape body(11.0f);
        body.setOrigin({ 11.0f, 11.0f });
        body.setPosition(location);
        body.setFillColor(sf::Color::Magenta);
        window.draw(body);
    }

    bool isHostile() const override { return true; }

protected:
    void notifyListener() override { listener->onMeteoriteImpact(); }
};
