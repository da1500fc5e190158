#include "GameManager.h"
#include "EntityManager.h"
#include "ScoreManager.h"

GameManager::GameManager()
    : window(sf::VideoMode({ Constants::WINDOW_WIDTH, Constants::WINDOW_HEIGHT }), "MissileCommandApp"),
      font("resources/OpenSans.ttf") {
    window.setFramerateLimit(120);
}

void GameManager::showMainMenu() {
    while (window.isOpen()) {
        while (const std::optional<sf::Event> event = window.pollEvent()) {
            if (event->is<sf::Event::Closed>()) {
                window.close();
            } else if (const auto* keyEvent = event->getIf<sf::Event::KeyPressed>()) {
                if (keyEvent->code == sf::Keyboard::Key::P) {
                    startGame();
                    return;
                } else if (keyEvent->code == sf::Keyboard::Key::Q) {
                    window.close();
                }
            }
        }
        window.clear(sf::Color(15, 5, 25));
        drawString("Main Menu", { 360.0f, 130.0f }, 54, sf::Color::Cyan);
        drawString("Press P to play", { 390.0f, 300.0f }, 30, sf::Color::White);
        drawString("Press Q to quit", { 390.0f, 355.0f }, 30, sf::Color::White);
        window.display();
    }
}

void GameManager::startGame() {
    EntityManager entityManager;
    sf::Clock deltaClock;

    while (window.isOpen()) {
        while (const std::optional<sf::Event> event = window.pollEvent()) {
            if (event->is<sf::Event::Closed>()) {
                window.close();
                return;
            } else if (const auto* mouseEvent = event->getIf<sf::Event::MouseButtonPressed>()) {
                if (mouseEvent->button == sf::Mouse::Button::Left) {
                    entityManager.requestShot(window.mapPixelToCoords(mouseEvent->position));
                }
            }
        }

        entityManager.onUpdate(deltaClock.restart().asSeconds());
        if (entityManager.getLives() == 0) {
            showGameOver(entityManager.getScore());
            return;
        }

        window.clear(sf::Color(15, 5, 25));
        entityManager.onRender(window);
        drawString("Remaining lives: " + std::to_string(entityManager.getLives()), { 15.0f, 10.0f }, 20, sf::Color::White);
        drawString("Current score: " + std::to_string(entityManager.getScore()), { 790.0f, 10.0f }, 20, sf::Color::White);
        window.display();
    }
}

void GameManager::showGameOver(int finalScore) {
    ScoreManager::getInstance().addScore(finalScore);
    std::vector<int> topScores = ScoreManager::getInstance().getTopScores();

    while (window.isOpen()) {
        while (const std::optional<sf::Event> event = window.pollEvent()) {
            if (event->is<sf::Event::Closed>()) {
                window.close();
            } else if (event->is<sf::Event::KeyPressed>()) {
                showMainMenu();
                return;
            }
        }
        window.clear(sf::Color(15, 5, 25));
        drawString("Game Over!", { 350.0f, 60.0f }, 54, sf::Color::Red);
        drawString("Your score was " + std::to_string(finalScore), { 380.0f, 150.0f }, 26, sf::Color::White);
        drawString("Top 5", { 380.0f, 230.0f }, 30, sf::Color::Cyan);
        for (size_t i = 0; i < topScores.size(); i++) {
            drawString(std::to_string(i + 1) + ": " + std::to_string(topScores.at(i)),
                { 380.0f, 280.0f + i * 36.0f }, 24, sf::Color::White);
        }
        drawString("Press any key to continue", { 380.0f, 550.0f }, 20, sf::Color::White);
        window.display();
    }
}

void GameManager::drawString(const std::string& value, sf::Vector2f position, unsigned int size, sf::Color color) {
    sf::Text text(font, value, size);
    text.setPosition(position);
    text.setFillColor(color);
    window.draw(text);
}
