#pragma once
#include "Objects.h"
#include <random>
#include <string>

class Application
{
public:
    Application();
    void showMenu();

private:
    void play();
    void showResult();
    void fireAt(sf::Vector2f target);
    void spawnMeteorite(int round);
    std::vector<int> updateHighScores(int score);
    void write(const std::string& message, float x, float y, unsigned size, sf::Color color = sf::Color::White);

    sf::RenderWindow mWindow;
    sf::Font mFont;
    Stats mStats;
    Scene mScene;
    std::vector<Tower*> mTowers; // owned by the scene
    std::mt19937 mRandom;
};
