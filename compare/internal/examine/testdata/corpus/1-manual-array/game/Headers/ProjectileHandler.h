#pragma once
#include "Projectile.h"

class ProjectileHandler
{
private:
    Projectile** projectiles;
    int nrOfProjectiles;
    int capacity;

    void expand();
    void removeAt(int index);

public:
    ProjectileHandler();
    ~ProjectileHandler();
    ProjectileHandler(const ProjectileHandler&) = delete;
    ProjectileHandler& operator=(const ProjectileHandler&) = delete;

    void add(Projectile* projectile);
    int updateAll(float deltaTime); // returns the number of lives lost
    void drawAll(sf::RenderWindow* window) const;
    void freeAll();
};
