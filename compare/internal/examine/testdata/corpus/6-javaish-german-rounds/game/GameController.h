#pragma once
#include "HighscoreManager.h"
#include "Meteorite.h"
#include "Tower.h"
#include <vector>

/**
 * Contains the game loop and owns all objects.
 */
class GameController {
private:
    sf::RenderWindow* window;
    sf::Font* font;
    Tower* tower;
    HighscoreManager* highscoreManager;
    std::vector<Projectile*> projectileList;

    int lives = 3;
    int score = 0;
    int roundNumber = 0;
    int remainingSpawns = 0;
    float spawnCountdown = 0.0f;
    float bannerCountdown = 0.0f;
    float bannerOpacity = 255.0f;
    float explosionCountdown = 0.0f;
    sf::Vector2f explosionPosition;

    void processEvents();
    void startNextRound();
    void updateGame(float seconds);
    void explodeAt(sf::Vector2f center);
    void paintGame();
    void paintGameOver();
    void paintString(const std::string& content, float x, float y, int size, sf::Color color = sf::Color::White);

public:
    GameController();
    ~GameController();
    GameController(const GameController&) = delete;
    GameController& operator=(const GameController&) = delete;

    void start();
};
