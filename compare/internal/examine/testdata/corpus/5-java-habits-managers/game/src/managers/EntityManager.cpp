#include "EntityManager.h"
#include <algorithm>
#include <random>
#include "../entities/Meteorite.h"

EntityManager::EntityManager() {
    for (int i = 1; i <= 3; i++) {
        towerList.push_back(std::make_shared<Tower>(Constants::WINDOW_WIDTH * i / 4.0f));
    }
}

void EntityManager::onUpdate(float deltaTime) {
    timeUntilSpawn -= deltaTime;
    if (timeUntilSpawn <= 0.0f) {
        spawnMeteorite();
        spawnInterval = std::max(0.4f, spawnInterval * 0.97f);
        timeUntilSpawn = spawnInterval;
    }

    for (auto tower : towerList) {
        tower->onUpdate(deltaTime);
    }
    for (auto projectile : projectileList) {
        projectile->onUpdate(deltaTime);
    }
    for (Shockwave& shockwave : shockwaveList) {
        shockwave.radius += 300.0f * deltaTime;
    }

    projectileList.erase(std::remove_if(projectileList.begin(), projectileList.end(),
        [](const std::shared_ptr<Projectile>& projectile) { return projectile->isExpired(); }), projectileList.end());
    shockwaveList.erase(std::remove_if(shockwaveList.begin(), shockwaveList.end(),
        [](const Shockwave& shockwave) { return shockwave.radius > Constants::EXPLOSION_RADIUS; }), shockwaveList.end());
}

void EntityManager::onRender(sf::RenderWindow& window) {
    sf::RectangleShape ground({ (float)Constants::WINDOW_WIDTH, 40.0f });
    ground.setPosition({ 0.0f, Constants::GROUND_HEIGHT });
    ground.setFillColor(sf::Color(50, 50, 70));
    window.draw(ground);

    for (auto tower : towerList) {
        tower->onRender(window);
    }
    for (auto projectile : projectileList) {
        projectile->onRender(window);
    }
    for (const Shockwave& shockwave : shockwaveList) {
        sf::CircleShape circle(shockwave.radius);
        circle.setOrigin({ shockwave.radius, shockwave.radius });
        circle.setPosition(shockwave.location);
        circle.setFillColor(sf::Color(255, 200, 80, 150));
        window.draw(circle);
    }
}

void EntityManager::onMissileImpact(sf::Vector2f location) {
    shockwaveList.push_back({ location, 5.0f });
    for (auto projectile : projectileList) {
        bool inRange = (projectile->getLocation() - location).length() <= Constants::EXPLOSION_RADIUS;
        if (inRange && projectile->isHostile() && !projectile->isExpired()) {
            projectile->setExpired(true);
            score += Constants::POINTS_PER_METEORITE;
        }
    }
}

void EntityManager::onMeteoriteImpact() {
    if (lives > 0) {
        lives--;
    }
}

/**
 * Shoots from the closest available tower.
 */
void EntityManager::requestShot(sf::Vector2f destination) {
    std::shared_ptr<Tower> closestTower = towerList.at(0);
    for (auto tower : towerList) {
        if ((tower->getLocation() - destination).length() < (closestTower->getLocation() - destination).length()) {
            closestTower = tower;
        }
    }
    if (!closestTower->isCoolingDown()) {
        projectileList.push_back(closestTower->createMissile(destination, this));
    }
}

void EntityManager::spawnMeteorite() {
    std::random_device device;
    std::mt19937 generator(device());
    std::uniform_real_distribution<float> horizontal(30.0f, Constants::WINDOW_WIDTH - 30.0f);
    std::uniform_real_distribution<float> speed(65.0f, 105.0f);

    sf::Vector2f origin(horizontal(generator), 0.0f);
    sf::Vector2f destination(horizontal(generator), Constants::GROUND_HEIGHT);
    projectileList.push_back(std::make_shared<Meteorite>(origin, destination, speed(generator), this));
}
