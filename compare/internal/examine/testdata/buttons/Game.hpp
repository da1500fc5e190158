#pragma once

#include "Objects.hpp"

#include <memory>
#include <random>
#include <vector>

// One game, from the first round to the last life.
class Game : public sf::Drawable {
public:
    Game();

    void shoot(sf::Vector2f target);
    void update(float seconds);

    int lives() const { return m_lives; }
    int score() const { return m_score; }
    int round() const { return m_round; }
    bool isAnnouncing() const { return m_bannerSeconds > 0; }

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;
    void sendMeteorites(float seconds);
    void blast(sf::Vector2f center);
    bool isSkyClear() const;

    std::vector<Tower> m_towers;
    std::vector<std::unique_ptr<Projectile>> m_projectiles;
    std::mt19937 m_random{std::random_device()()};
    int m_lives = 3;
    int m_score = 0;
    int m_round = 0;
    int m_waiting = 0;
    float m_bannerSeconds = 0;
    float m_gapSeconds = 0;
};
