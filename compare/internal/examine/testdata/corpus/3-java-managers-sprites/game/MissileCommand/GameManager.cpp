#include "GameManager.h"
#include <iomanip>
#include <sstream>

static std::string formatScore(int score) {
    std::ostringstream builder;
    builder << std::setw(6) << std::setfill('0') << score;
    return builder.str();
}

GameManager::GameManager() {
    window.create(sf::VideoMode(600, 800), "MISSILE COMMAND", sf::Style::Titlebar | sf::Style::Close);
    window.setFramerateLimit(60);
}

void GameManager::start() {
    sf::Clock frameClock;
    while (window.isOpen()) {
        sf::Event event;
        while (window.pollEvent(event)) {
            processEvent(event);
        }

        float deltaTime = frameClock.restart().asSeconds();
        if (view == BATTLE) {
            battle->update(deltaTime);
            if (battle->getLives() <= 0) {
                highScoreManager.submitScore(battle->getScore());
                view = GAME_OVER;
            }
        }
        paint();
    }
}

void GameManager::processEvent(const sf::Event& event) {
    if (event.type == sf::Event::Closed) {
        window.close();
    } else if (event.type == sf::Event::MouseButtonPressed) {
        if (view == BATTLE && event.mouseButton.button == sf::Mouse::Left) {
            battle->requestShot(sf::Vector2f((float) event.mouseButton.x, (float) event.mouseButton.y));
        }
    } else if (event.type == sf::Event::KeyReleased) {
        if (view == MAIN_MENU) {
            if (event.key.code == sf::Keyboard::Num1) {
                battle = std::make_unique<BattleManager>();
                view = BATTLE;
            } else if (event.key.code == sf::Keyboard::Num2) {
                view = HIGH_SCORES;
            } else if (event.key.code == sf::Keyboard::Num3) {
                window.close();
            }
        } else if (view != BATTLE && event.key.code == sf::Keyboard::Escape) {
            view = MAIN_MENU;
        }
    }
}

void GameManager::paint() {
    window.clear();
    switch (view) {
    case MAIN_MENU:
        paintCentered("MISSILE COMMAND", 170, 40, sf::Color::Red);
        paintCentered("1 - NEW GAME", 350, 26, sf::Color::White);
        paintCentered("2 - HI-SCORES", 410, 26, sf::Color::White);
        paintCentered("3 - EXIT", 470, 26, sf::Color::White);
        break;
    case BATTLE:
        battle->paint(window);
        paintCentered(formatScore(battle->getScore()), 10, 26, sf::Color::White);
        for (int i = 0; i < battle->getLives(); i++) {
            sf::Sprite heart = AssetManager::getInstance().createSprite("heart");
            heart.setPosition(26.0f + i * 32.0f, 26.0f);
            window.draw(heart);
        }
        if (battle->isIntermission()) {
            paintCentered("STAGE " + std::to_string(battle->getStage()), 340, 48, sf::Color::Cyan);
        }
        break;
    case GAME_OVER:
        paintCentered("GAME OVER", 100, 52, sf::Color::Red);
        paintCentered("FINAL SCORE " + formatScore(battle->getScore()), 200, 24, sf::Color::White);
        paintHighScores();
        break;
    case HIGH_SCORES:
        paintHighScores();
        break;
    }
    window.display();
}

void GameManager::paintHighScores() {
    const std::string places[] = {"1ST", "2ND", "3RD", "4TH", "5TH"};
    paintCentered("HI-SCORES", 300, 30, sf::Color::Yellow);
    int index = 0;
    for (int score : highScoreManager.getScores()) {
        paintCentered(places[index] + "   " + formatScore(score), 360.0f + index * 44.0f, 24, sf::Color::White);
        index++;
    }
    paintCentered("ESC - MENU", 700, 18, sf::Color::Cyan);
}

void GameManager::paintCentered(const std::string& message, float y, unsigned int size, sf::Color color) {
    sf::Text text(message, AssetManager::getInstance().getFont(), size);
    text.setFillColor(color);
    text.setPosition((600.0f - text.getLocalBounds().width) / 2.0f, y);
    window.draw(text);
}
