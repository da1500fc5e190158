#include "Scene.hpp"
#include <algorithm>
#include <string>
#include "Explosion.hpp"
#include "MathUtil.hpp"
#include "Projectiles.hpp"

constexpr float BlastRadius = 50.f;

Scene::Scene(const sf::Font& font) : m_scoreText("Score: 0", font, 22), m_banner("", font, 56)
{
    for (float x : { 130.f, 400.f, 670.f })
    {
        auto tower = std::make_unique<Tower>(sf::Vector2f(x, 555.f));
        m_towers.push_back(tower.get());
        m_objects.push_back(std::move(tower));
    }
    m_scoreText.setPosition(12.f, 8.f);
    m_banner.setPosition(305.f, 220.f);
    nextWave();
}

void Scene::nextWave()
{
    ++m_wave;
    m_toSpawn = m_remaining = 5 * m_wave;
    m_banner.setString("Wave " + std::to_string(m_wave));
    m_bannerTime = 2.f;
    m_spawnTime = 0.f;
}

void Scene::update(sf::Time elapsed)
{
    if (m_bannerTime > 0.f)
        m_bannerTime -= elapsed.asSeconds();
    else if (m_toSpawn > 0 && (m_spawnTime -= elapsed.asSeconds()) <= 0.f)
    {
        std::uniform_real_distribution<float> x(20.f, 780.f);
        const sf::Vector2f from(x(m_rng), -10.f), to(x(m_rng), 600.f);
        m_pending.push_back(std::make_unique<Meteorite>(*this, from, to, 65.f + 6.f * m_wave));
        --m_toSpawn;
        m_spawnTime = std::max(0.6f, 1.9f - 0.2f * m_wave);
    }

    for (auto& object : m_objects)
        if (!object->update(elapsed))
            object.reset();
    m_objects.erase(std::remove(m_objects.begin(), m_objects.end(), nullptr), m_objects.end());

    for (auto& object : m_pending)
        m_objects.push_back(std::move(object));
    m_pending.clear();

    if (!isOver() && m_remaining == 0)
        nextWave();
}

void Scene::fireAt(sf::Vector2f destination)
{
    Tower* best = nullptr;
    for (Tower* tower : m_towers)
    {
        if (tower->isReady() && (!best || distanceBetween(tower->getPosition(), destination) <
                                          distanceBetween(best->getPosition(), destination)))
            best = tower;
    }
    if (!best)
        return;
    best->startCooldown();
    m_pending.push_back(std::make_unique<Missile>(*this, best->getPosition(), destination));
}

void Scene::detonate(sf::Vector2f center)
{
    for (auto& object : m_objects)
    {
        auto* projectile = dynamic_cast<Projectile*>(object.get());
        if (projectile && projectile->onBlast(center, BlastRadius))
        {
            m_score += 100;
            --m_remaining;
        }
    }
    m_scoreText.setString("Score: " + std::to_string(m_score));
    m_pending.push_back(std::make_unique<Explosion>(center, BlastRadius));
}

void Scene::groundHit()
{
    --m_lives;
    --m_remaining;
}

void Scene::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
    for (const auto& object : m_objects)
        target.draw(*object, states);

    sf::CircleShape life(11.f, 4);
    life.setFillColor(sf::Color::Red);
    for (int i = 0; i < m_lives; ++i)
    {
        life.setPosition(765.f - 30.f * i, 12.f);
        target.draw(life, states);
    }
    target.draw(m_scoreText, states);
    if (m_bannerTime > 0.f)
        target.draw(m_banner, states);
}
