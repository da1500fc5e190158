#pragma once
#include <list>
#include <memory>
#include <random>
#include <vector>
#include "Explosion.h"
#include "Meteorite.h"
#include "Missile.h"
#include "Tower.h"

/**
 * Runs the rules of one game.
 */
class BattleManager : public IProjectileListener {
public:
    BattleManager();
    void update(float deltaTime);
    void paint(sf::RenderTarget& canvas) const;
    void requestShot(sf::Vector2f destination);
    void onMissileArrived(sf::Vector2f position) override;
    void onMeteoriteLanded() override;

    int getLives() const { return lives; }
    int getScore() const { return score; }
    int getStage() const { return stage; }
    bool isIntermission() const { return intermission > 0.0f; }

private:
    void startNextStage();

    static constexpr float GROUND_Y = 740.0f;
    static constexpr float EXPLOSION_RADIUS = 56.0f;

    std::list<std::unique_ptr<AbstractProjectile>> projectiles;
    std::list<Explosion> explosions;
    std::vector<Tower> towers;
    std::minstd_rand random;
    int lives = 3;
    int score = 0;
    int stage = 0;
    int waiting = 0;
    int remaining = 0;
    float intermission = 0.0f;
    float spawnDelay = 0.0f;
};
