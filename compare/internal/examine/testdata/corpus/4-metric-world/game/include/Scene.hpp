#pragma once
#include "Bodies.hpp"
#include <deque>
#include <memory>
#include <random>
#include <vector>

class Scene
{
public:
    explicit Scene(const sf::Font& font);

    void FireAt(sf::Vector2f destination);
    void Step();
    void Render(sf::RenderWindow& window) const;

    void Detonate(sf::Vector2f centre);
    void GroundImpact();

private:
    void BeginRound();
    void RenderOverlay(sf::RenderWindow& window) const;

    const sf::Font& _font;
    sf::Text _banner;
    std::vector<Tower> _towers;
    std::vector<std::shared_ptr<Projectile>> _projectiles;
    std::deque<ShockWave> _waves;
    std::mt19937 _engine;

    int _lives = 3;
    int _roundNumber = 0;
    int _notYetReleased = 0;
    int _airborne = 0;
    float _pause = 0.0f;
    float _untilRelease = 0.0f;
};
