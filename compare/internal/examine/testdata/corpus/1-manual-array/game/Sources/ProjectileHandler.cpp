#include "../Headers/ProjectileHandler.h"

ProjectileHandler::ProjectileHandler() : nrOfProjectiles(0), capacity(4)
{
    projectiles = new Projectile* [capacity] { nullptr };
}

ProjectileHandler::~ProjectileHandler()
{
    freeAll();
    delete[] projectiles;
}

void ProjectileHandler::freeAll()
{
    for (int i = 0; i < nrOfProjectiles; i++)
    {
        delete projectiles[i];
    }
}

void ProjectileHandler::expand()
{
    capacity *= 2;
    Projectile** temp = new Projectile* [capacity] { nullptr };
    for (int i = 0; i < nrOfProjectiles; i++)
    {
        temp[i] = projectiles[i];
    }
    delete[] projectiles;
    projectiles = temp;
}

void ProjectileHandler::add(Projectile* projectile)
{
    if (nrOfProjectiles == capacity)
    {
        expand();
    }
    projectiles[nrOfProjectiles++] = projectile;
}

void ProjectileHandler::removeAt(int index)
{
    delete projectiles[index];
    projectiles[index] = projectiles[--nrOfProjectiles];
}

int ProjectileHandler::updateAll(float deltaTime)
{
    for (int i = 0; i < nrOfProjectiles; i++)
    {
        projectiles[i]->update(deltaTime);
    }

    int damage = 0;
    int i = 0;
    while (i < nrOfProjectiles)
    {
        if (!projectiles[i]->isFinished())
        {
            i++;
            continue;
        }

        sf::Vector2f center = projectiles[i]->getPosition();
        float radius = projectiles[i]->getBlastRadius();
        damage += projectiles[i]->getDamage();
        removeAt(i);

        for (int j = nrOfProjectiles - 1; j >= 0; j--)
        {
            if (projectiles[j]->getDamage() > 0 && (projectiles[j]->getPosition() - center).length() < radius)
            {
                removeAt(j);
            }
        }
        i = 0; // the order has changed, start over
    }
    return damage;
}

void ProjectileHandler::drawAll(sf::RenderWindow* window) const
{
    for (int i = 0; i < nrOfProjectiles; i++)
    {
        projectiles[i]->drawOn(window);
    }
}
