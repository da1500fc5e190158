#pragma once

#include "RoundManager.hpp"
#include "Tower.hpp"
#include "UIManager.hpp"

enum class GameState { MainMenu, Running, GameOver };

class GameManager
{
public:
    GameManager();
    void Loop();

private:
    void HandleEvent(const sf::Event& event);
    void Update(const sf::Time& delta);
    void Draw();

    sf::RenderWindow _window;
    UIManager _ui;
    ProjectileManager _projectiles;
    RoundManager _rounds;
    Tower _tower;
    GameState _state = GameState::MainMenu;
    sf::Time _gameOverTime;
    int _lives = 3;
};
