#pragma once
#include "BattleManager.h"
#include "HighScoreManager.h"

/**
 * Owns the window and switches between the views.
 */
class GameManager {
public:
    GameManager();
    void start();

private:
    enum View { MAIN_MENU, BATTLE, GAME_OVER, HIGH_SCORES };

    void processEvent(const sf::Event& event);
    void paint();
    void paintHighScores();
    void paintCentered(const std::string& message, float y, unsigned int size, sf::Color color);

    sf::RenderWindow window;
    View view = MAIN_MENU;
    std::unique_ptr<BattleManager> battle;
    HighScoreManager highScoreManager;
};
