#pragma once

#include "Projectile.hpp"

class ProjectileManager
{
public:
    void Add(std::unique_ptr<Projectile> projectile);
    void Clear();
    /** Returns how many meteorites hit the ground. */
    int Update(const sf::Time& delta);
    void Draw(sf::RenderTarget& target) const;
    int Count(const std::string& tag) const;

private:
    std::vector<std::unique_ptr<Projectile>> _projectiles;
};
