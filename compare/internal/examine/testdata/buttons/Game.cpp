#include "Game.hpp"

#include <algorithm>

constexpr float blastRadius = 50;

Game::Game() {
    for (const float x : {130.F, 400.F, 670.F}) {
        m_towers.emplace_back(x);
    }
}

void Game::shoot(sf::Vector2f target) {
    Tower* nearest = nullptr;
    for (Tower& tower : m_towers) {
        const float distance = length(tower.position() - target);
        const bool isNearer = nearest == nullptr || distance < length(nearest->position() - target);
        if (tower.isReady() && isNearer) {
            nearest = &tower;
        }
    }
    if (nearest != nullptr) {
        nearest->fire();
        m_projectiles.push_back(std::make_unique<Missile>(nearest->position(), target));
    }
}

void Game::update(float seconds) {
    for (Tower& tower : m_towers) {
        tower.update(seconds);
    }
    for (const auto& projectile : m_projectiles) {
        projectile->update(seconds);
        if (projectile->hasArrived() && !projectile->isDestroyed()) {
            projectile->destroy();
            if (projectile->isHostile()) {
                m_lives -= 1;
            } else {
                blast(projectile->position());
            }
        }
    }
    const auto isGone = [](const auto& projectile) { return projectile->isDestroyed(); };
    m_projectiles.erase(std::remove_if(m_projectiles.begin(), m_projectiles.end(), isGone),
                        m_projectiles.end());
    sendMeteorites(seconds);
}

// Every third meteorite has another beside it.
void Game::sendMeteorites(float seconds) {
    if (m_waiting == 0 && isSkyClear()) {
        ++m_round;
        m_waiting = 2 + m_round;
        m_bannerSeconds = 1;
    }
    m_bannerSeconds -= seconds;
    m_gapSeconds -= seconds;
    if (m_waiting > 0 && m_bannerSeconds <= 0 && m_gapSeconds <= 0) {
        std::uniform_real_distribution<float> across(50, 720);
        const float from = across(m_random);
        const float to = across(m_random);
        m_projectiles.push_back(std::make_unique<Meteorite>(from, to));
        if (--m_waiting % 3 == 1) {
            m_projectiles.push_back(std::make_unique<Meteorite>(from + 25, to + 25));
            --m_waiting;
        }
        m_gapSeconds = 1;
    }
}

void Game::blast(sf::Vector2f center) {
    for (const auto& other : m_projectiles) {
        if (other->isHostile() && length(other->position() - center) < blastRadius) {
            other->destroy();
            m_score += 100;
        }
    }
}

bool Game::isSkyClear() const {
    return std::none_of(m_projectiles.begin(), m_projectiles.end(),
                        [](const auto& projectile) { return projectile->isHostile(); });
}

void Game::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    for (const Tower& tower : m_towers) {
        target.draw(tower, states);
    }
    for (const auto& projectile : m_projectiles) {
        target.draw(*projectile, states);
    }
}
