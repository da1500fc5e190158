#pragma once
#include <memory>
#include <random>
#include <vector>
#include "Tower.hpp"

class Scene : public sf::Drawable
{
public:
    explicit Scene(const sf::Font& font);

    void update(sf::Time elapsed);
    void fireAt(sf::Vector2f destination);
    void detonate(sf::Vector2f center);
    void groundHit();

    bool isOver() const { return m_lives <= 0; }
    int score() const { return m_score; }

private:
    void nextWave();
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    std::vector<std::unique_ptr<SceneObject>> m_objects;
    std::vector<std::unique_ptr<SceneObject>> m_pending;
    std::vector<Tower*> m_towers; // owned by m_objects
    std::mt19937 m_rng{ std::random_device{}() };
    sf::Text m_scoreText, m_banner;
    int m_lives = 3, m_score = 0, m_wave = 0;
    int m_toSpawn = 0, m_remaining = 0;
    float m_bannerTime = 0.f, m_spawnTime = 0.f;
};
