#pragma once
#include <memory>
#include "Missile.h"

class Tower : public IGameObject {
public:
    explicit Tower(float x) : location(x, Constants::GROUND_HEIGHT - 30.0f) {
    }

    void onUpdate(float) override {
        if (coolingDown && cooldownClock.getElapsedTime().asMilliseconds() >= Constants::COOLDOWN_MILLIS) {
            coolingDown = false;
        }
    }

    void onRender(sf::RenderWindow& window) override {
        sf::ConvexShape body(4);
        body.setPoint(0, { -12.0f, 0.0f });
        body.setPoint(1, { 12.0f, 0.0f });
        body.setPoint(2, { 34.0f, 30.0f });
        body.setPoint(3, { -34.0f, 30.0f });
        body.setPosition(location);
        body.setFillColor(coolingDown ? sf::Color(0, 80, 90) : sf::Color::Cyan);
        window.draw(body);
    }

    /**
     * Creates a missile and starts the cooldown.
     * @param destination where the missile should explode
     */
    std::shared_ptr<Projectile> createMissile(sf::Vector2f destination, IImpactListener* listener) {
        coolingDown = true;
        cooldownClock.restart();
        return std::make_shared<Missile>(location, destination, listener);
    }

    bool isCoolingDown() const { return coolingDown; }
    sf::Vector2f getLocation() const { return location; }

private:
    sf::Vector2f location;
    sf::Clock cooldownClock;
    bool coolingDown = false;
};
