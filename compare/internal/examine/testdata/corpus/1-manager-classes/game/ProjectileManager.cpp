#include "ProjectileManager.hpp"

#include <algorithm>

const float kExplosionRadius = 58.0f;

void ProjectileManager::Add(std::unique_ptr<Projectile> projectile)
{
    _projectiles.push_back(std::move(projectile));
}

void ProjectileManager::Clear()
{
    _projectiles.clear();
}

int ProjectileManager::Update(const sf::Time& delta)
{
    int impacts = 0;
    for (auto& current : _projectiles)
    {
        current->Update(delta);
        if (current->IsDestroyed() || !current->ReachedEnd())
        {
            continue;
        }

        current->Destroy();
        if (current->GetTag() == "meteorite")
        {
            impacts++;
            continue;
        }

        for (auto& other : _projectiles)
        {
            if (other->GetTag() == "meteorite" &&
                Magnitude(other->GetPosition() - current->GetPosition()) < kExplosionRadius)
            {
                other->Destroy();
            }
        }
    }

    _projectiles.erase(std::remove_if(_projectiles.begin(), _projectiles.end(),
        [](const std::unique_ptr<Projectile>& p) { return p->IsDestroyed(); }), _projectiles.end());
    return impacts;
}

void ProjectileManager::Draw(sf::RenderTarget& target) const
{
    for (auto& projectile : _projectiles)
    {
        target.draw(*projectile->GetGraphic());
    }
}

int ProjectileManager::Count(const std::string& tag) const
{
    int count = 0;
    for (auto& projectile : _projectiles)
    {
        if (projectile->GetTag() == tag)
        {
            count++;
        }
    }
    return count;
}
