#pragma once
#include "GameObject.h"

/**
 * Only a visual effect, the damage is done by BattleManager.
 */
class Explosion : public GameObject {
public:
    explicit Explosion(sf::Vector2f position) : GameObject("explosion", position) {
        sprite.setScale(3.5f, 3.5f);
    }

    void update(float deltaTime) override {
        opacity -= 600.0f * deltaTime;
        sprite.setColor(sf::Color(255, 255, 255, isFinished() ? 0 : (sf::Uint8) opacity));
    }

    bool isFinished() const {
        return opacity <= 0.0f;
    }

private:
    float opacity = 255.0f;
};
