#pragma once
#include "ProjectileHandler.h"
#include "Tower.h"

class Game
{
private:
    static const int NR_OF_TOWERS = 3;

    sf::RenderWindow window;
    sf::Font font;
    sf::Text livesText;
    Tower* towers[NR_OF_TOWERS];
    ProjectileHandler handler;
    int lives;
    float spawnTimer;

    void shoot(sf::Vector2f target);
    void update(float deltaTime);
    void render();

public:
    Game();
    ~Game();
    void play();
};
