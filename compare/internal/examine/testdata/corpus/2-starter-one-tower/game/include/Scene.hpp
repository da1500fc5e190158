#ifndef SCENE_HPP
#define SCENE_HPP

#include <vector>
#include "Explosion.hpp"
#include "Tower.hpp"

class Scene : public sf::Drawable
{
private:
    std::vector<Projectile*> projectiles;
    std::vector<Explosion> explosions;
    Tower tower;
    int lives;
    float spawnTimer;

public:
    Scene();
    ~Scene();
    Scene(const Scene& other) = delete;
    Scene& operator=(const Scene& other) = delete;

    void click(sf::Vector2f position);
    void explodeAt(sf::Vector2f position);
    void loseLife();
    int getLives() const;
    void update(float seconds);
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;
};

#endif
