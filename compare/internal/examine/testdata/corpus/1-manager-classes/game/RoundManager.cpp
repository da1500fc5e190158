#include "RoundManager.hpp"
#include "Meteorite.hpp"

void RoundManager::Reset()
{
    _meteoritesInRound = 5;
    StartRound(1);
}

void RoundManager::StartRound(int round)
{
    _round = round;
    _spawned = 0;
    _announceTime = sf::seconds(2.0f);
    _spawnTime = sf::Time::Zero;
}

void RoundManager::Update(const sf::Time& delta, ProjectileManager& projectiles)
{
    if (IsAnnouncing())
    {
        _announceTime -= delta;
    }
    else if (_spawned < _meteoritesInRound)
    {
        _spawnTime -= delta;
        if (_spawnTime <= sf::Time::Zero)
        {
            projectiles.Add(std::make_unique<Meteorite>(80.0f + 10.0f * _round));
            _spawned++;
            _spawnTime = sf::seconds(RandomRange(1.3f, 2.3f));
        }
    }
    else if (projectiles.Count("meteorite") == 0)
    {
        _meteoritesInRound =+ 5;
        StartRound(_round + 1);
    }
}
