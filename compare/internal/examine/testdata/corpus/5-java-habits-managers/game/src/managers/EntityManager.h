#pragma once
#include <memory>
#include <vector>
#include "../entities/Tower.h"

/**
 * Owns the towers and projectiles of one game.
 */
class EntityManager : public IGameObject, public IImpactListener {
public:
    EntityManager();

    void onUpdate(float deltaTime) override;
    void onRender(sf::RenderWindow& window) override;
    void onMissileImpact(sf::Vector2f location) override;
    void onMeteoriteImpact() override;
    void requestShot(sf::Vector2f destination);

    int getLives() const { return lives; }
    int getScore() const { return score; }

private:
    struct Shockwave {
        sf::Vector2f location;
        float radius;
    };

    void spawnMeteorite();

    std::vector<std::shared_ptr<Tower>> towerList;
    std::vector<std::shared_ptr<Projectile>> projectileList;
    std::vector<Shockwave> shockwaveList;
    float spawnInterval = 2.4f;
    float timeUntilSpawn = 1.0f;
    int lives = Constants::STARTING_LIVES;
    int score = 0;
};
