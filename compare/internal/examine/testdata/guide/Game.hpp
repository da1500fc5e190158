#pragma once

#include "Explosion.hpp"
#include "Meteorite.hpp"
#include "Text.hpp"
#include "Tower.hpp"

#include <array>
#include <random>

// One game, from the first meteorite to the last life.
class Game {
public:
    Game() { beginRound(); }

    int score() const { return m_score; }
    bool isOver() const { return m_lives <= 0; }
    void loseLife() { --m_lives; }

    // Fires from the nearest tower that is ready, if there is one.
    void click(sf::Vector2f point) {
        Tower* nearest = nullptr;
        float shortest = 0;
        for (Tower& tower : m_towers) {
            const float distance = distanceBetween(tower.getPosition(), point);
            if (tower.isReady() && (nearest == nullptr || distance < shortest)) {
                nearest = &tower;
                shortest = distance;
            }
        }
        if (nearest != nullptr) {
            nearest->fire(point, m_scene);
        }
    }

    void update(const sf::Time& delta) {
        for (Tower& tower : m_towers) {
            tower.update(delta);
        }
        m_scene.update(delta);
        for (Projectile* projectile : m_scene.find<Projectile>()) {
            if (projectile->hasArrived()) {
                projectile->impact(*this);
            }
        }
        m_scene.eraseDead();
        if (!isOver()) {
            updateRound(delta);
        }
    }

    void draw(sf::RenderTarget& target, const sf::Font& font) const {
        for (const Tower& tower : m_towers) {
            target.draw(tower);
        }
        m_scene.draw(target);
        drawText(target, font, "Lives: " + std::to_string(m_lives), {10, 10});
        drawText(target, font, "Score: " + std::to_string(m_score), {620, 10});
        if (m_announcement > 0) {
            drawText(target, font, "Round " + std::to_string(m_round), {290, 240}, 56);
        }
    }

    // Destroys every meteorite near the center.
    void blast(sf::Vector2f center) {
        constexpr float radius = 50;
        for (Meteorite* meteorite : m_scene.find<Meteorite>()) {
            if (meteorite->isAlive() &&
                distanceBetween(center, meteorite->getPosition()) <= radius) {
                meteorite->destroy();
                m_score += 100;
            }
        }
        m_scene.add(std::make_unique<Explosion>(center, radius));
    }

private:
    float randomBetween(float low, float high) {
        return std::uniform_real_distribution<float>(low, high)(m_random);
    }

    void updateRound(const sf::Time& delta) {
        if (m_announcement > 0) {
            m_announcement -= delta.asSeconds();
        } else if (m_waiting > 0) {
            sendMeteorites(delta);
        } else if (m_scene.find<Meteorite>().empty()) {
            beginRound();
        }
    }

    void beginRound() {
        ++m_round;
        m_waiting = 5 * m_round;
        m_announcement = 2;
    }

    void sendMeteorites(const sf::Time& delta) {
        m_untilMeteorite -= delta.asSeconds();
        if (m_untilMeteorite <= 0) {
            m_untilMeteorite = 1;
            --m_waiting;
            const sf::Vector2f start(randomBetween(0, 800), 0);
            const sf::Vector2f target(randomBetween(0, 800), 600);
            m_scene.add(std::make_unique<Meteorite>(start, target, randomBetween(50, 110)));
        }
    }

    std::mt19937 m_random{std::random_device{}()};
    float m_untilMeteorite = 1;
    float m_announcement = 0; // Seconds left to show the round's number
    int m_round = 0;
    int m_waiting = 0; // Meteorites that this round has yet to send
    int m_score = 0;
    int m_lives = 3;
    Scene m_scene;
    std::array<Tower, 3> m_towers{Tower({100, 570}), Tower({400, 570}), Tower({700, 570})};
};
