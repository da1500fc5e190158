#include "BattleManager.h"

BattleManager::BattleManager() : random(std::random_device{}()) {
    for (int i = 0; i < 3; i++) {
        towers.emplace_back(sf::Vector2f(90.0f + i * 210.0f, GROUND_Y - 20.0f));
    }
    startNextStage();
}

void BattleManager::startNextStage() {
    stage++;
    waiting = stage * 5;
    remaining = waiting;
    intermission = 2.0f;
    spawnDelay = 0.0f;
}

void BattleManager::update(float deltaTime) {
    if (isIntermission()) {
        intermission -= deltaTime;
    } else if (waiting > 0) {
        spawnDelay -= deltaTime;
        if (spawnDelay <= 0.0f) {
            sf::Vector2f start(20.0f + random() % 560, -16.0f);
            sf::Vector2f end(20.0f + random() % 560, GROUND_Y);
            projectiles.push_back(std::make_unique<Meteorite>(start, end, 80.0f + stage * 10.0f, this));
            waiting--;
            spawnDelay = 0.6f + 1.0f / stage;
        }
    }

    for (Tower& tower : towers) {
        tower.update(deltaTime);
    }
    for (Explosion& explosion : explosions) {
        explosion.update(deltaTime);
    }
    for (auto& projectile : projectiles) {
        if (!projectile->isDestroyed()) {
            projectile->update(deltaTime);
        }
    }
    projectiles.remove_if([](const auto& projectile) { return projectile->isDestroyed(); });
    explosions.remove_if([](const Explosion& explosion) { return explosion.isFinished(); });

    if (remaining == 0 && lives > 0) {
        startNextStage();
    }
}

void BattleManager::requestShot(sf::Vector2f destination) {
    Tower* chosen = nullptr;
    for (Tower& tower : towers) {
        bool closer = chosen == nullptr || tower.getDistanceTo(destination) < chosen->getDistanceTo(destination);
        if (closer && !tower.isCoolingDown()) {
            chosen = &tower;
        }
    }
    if (chosen != nullptr) {
        chosen->startCooldown();
        projectiles.push_back(std::make_unique<Missile>(chosen->getPosition(), destination, this));
    }
}

void BattleManager::onMissileArrived(sf::Vector2f position) {
    explosions.emplace_back(position);
    int combo = 0;
    for (auto& projectile : projectiles) {
        if (projectile->isTarget() && !projectile->isDestroyed() &&
            projectile->getDistanceTo(position) <= EXPLOSION_RADIUS) {
            projectile->setDestroyed(true);
            remaining--;
            combo++;
            score += 150 * combo;
        }
    }
}

void BattleManager::onMeteoriteLanded() {
    lives--;
    remaining--;
}

void BattleManager::paint(sf::RenderTarget& canvas) const {
    sf::RectangleShape ground(sf::Vector2f(600.0f, 60.0f));
    ground.setPosition(0.0f, GROUND_Y);
    ground.setFillColor(sf::Color(150, 125, 40));
    canvas.draw(ground);

    for (const Tower& tower : towers) {
        tower.paint(canvas);
    }
    for (const auto& projectile : projectiles) {
        projectile->paint(canvas);
    }
    for (const Explosion& explosion : explosions) {
        explosion.paint(canvas);
    }
}
