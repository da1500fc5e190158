#pragma once
#include <SFML/Graphics.hpp>
#include <string>

class GameManager {
public:
    GameManager();
    void showMainMenu();

private:
    void startGame();
    void showGameOver(int finalScore);
    void drawString(const std::string& value, sf::Vector2f position, unsigned int size, sf::Color color);

    sf::RenderWindow window;
    sf::Font font;
};
