#pragma once

#include "ProjectileManager.hpp"

class RoundManager
{
public:
    void Reset();
    void Update(const sf::Time& delta, ProjectileManager& projectiles);
    bool IsAnnouncing() const { return _announceTime > sf::Time::Zero; }
    int GetRound() const { return _round; }

private:
    void StartRound(int round);

    int _round = 1;
    int _meteoritesInRound = 5;
    int _spawned = 0;
    sf::Time _announceTime;
    sf::Time _spawnTime;
};
