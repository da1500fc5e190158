#include "../include/Scene.hpp"
#include <cstdlib>

Scene::Scene() : lives(3), spawnTimer(1.5f)
{
}

Scene::~Scene()
{
    for (size_t i = 0; i < this->projectiles.size(); i++)
    {
        delete this->projectiles[i];
    }
}

void Scene::click(sf::Vector2f position)
{
    Projectile* missile = this->tower.shoot(position);
    if (missile != nullptr)
    {
        this->projectiles.push_back(missile);
    }
}

void Scene::explodeAt(sf::Vector2f position)
{
    this->explosions.push_back(Explosion(position));
    for (size_t i = 0; i < this->projectiles.size(); i++)
    {
        if (distanceBetween(this->projectiles[i]->getPosition(), position) < EXPLOSION_RADIUS)
        {
            this->projectiles[i]->caughtInBlast();
        }
    }
}

void Scene::loseLife()
{
    if (this->lives > 0)
    {
        this->lives--;
    }
}

int Scene::getLives() const
{
    return this->lives;
}

void Scene::update(float seconds)
{
    this->tower.update(seconds);

    this->spawnTimer += seconds;
    if (this->spawnTimer > 2.5f)
    {
        this->spawnTimer = 0;
        sf::Vector2f sky((float)(rand() % 800), 0);
        sf::Vector2f ground((float)(rand() % 800), 600);
        this->projectiles.push_back(new Meteorite(sky, ground));
    }

    for (int i = (int)this->projectiles.size() - 1; i >= 0; i--)
    {
        Projectile* current = this->projectiles[i];
        bool remove = current->isShotDown();
        if (!remove && !current->update(seconds))
        {
            current->arrive(*this);
            remove = true;
        }
        if (remove)
        {
            delete current;
            this->projectiles.erase(this->projectiles.begin() + i);
        }
    }

    for (int i = (int)this->explosions.size() - 1; i >= 0; i--)
    {
        if (!this->explosions[i].update(seconds))
        {
            this->explosions.erase(this->explosions.begin() + i);
        }
    }
}

void Scene::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
    for (size_t i = 0; i < this->projectiles.size(); i++)
    {
        target.draw(*this->projectiles[i], states);
    }
    for (size_t i = 0; i < this->explosions.size(); i++)
    {
        target.draw(this->explosions[i], states);
    }
    target.draw(this->tower, states);
}
