#pragma once
#include "GameObject.h"

class Tower : public GameObject {
public:
    explicit Tower(sf::Vector2f position) : GameObject("tower", position) {}

    void update(float deltaTime) override {
        if (isCoolingDown()) {
            remainingCooldown -= deltaTime;
        }
        sprite.setColor(isCoolingDown() ? sf::Color(255, 110, 110) : sf::Color::White);
    }

    bool isCoolingDown() const {
        return remainingCooldown > 0.0f;
    }

    void startCooldown() {
        remainingCooldown = COOLDOWN_SECONDS;
    }

private:
    static constexpr float COOLDOWN_SECONDS = 1.0f;
    float remainingCooldown = 0.0f;
};
