#include "GameController.h"
#include <algorithm>
#include <cstdlib>

GameController::GameController() {
    window = new sf::RenderWindow(sf::VideoMode(Constants::WINDOW_WIDTH, Constants::WINDOW_HEIGHT),
        "Meteoritenabwehr", sf::Style::Titlebar | sf::Style::Close);
    window->setFramerateLimit(75);
    font = new sf::Font();
    font->loadFromFile("C:/Windows/Fonts/arial.ttf");
    tower = new Tower();
    highscoreManager = new HighscoreManager();
    highscoreManager->load();
}

GameController::~GameController() {
    for (Projectile* projectile : projectileList) {
        delete projectile;
    }
    delete highscoreManager;
    delete tower;
    delete font;
    delete window;
}

void GameController::start() {
    startNextRound();
    sf::Clock stopwatch;
    while (window->isOpen()) {
        processEvents();
        float seconds = stopwatch.restart().asSeconds();
        window->clear(sf::Color(25, 25, 35));
        if (lives > 0) {
            updateGame(seconds);
            paintGame();
        } else {
            paintGameOver();
        }
        window->display();
    }
}

void GameController::processEvents() {
    sf::Event event;
    while (window->pollEvent(event)) {
        if (event.type == sf::Event::Closed) {
            window->close();
        } else if (event.type == sf::Event::KeyPressed && event.key.code == sf::Keyboard::Escape) {
            window->close();
        } else if (event.type == sf::Event::MouseButtonPressed && event.mouseButton.button == sf::Mouse::Left && lives > 0) {
            Missile* missile = tower->tryToFire(sf::Vector2f((float) event.mouseButton.x, (float) event.mouseButton.y));
            if (missile != nullptr) {
                projectileList.push_back(missile);
            }
        }
    }
}

void GameController::startNextRound() {
    roundNumber++;
    remainingSpawns = roundNumber * Constants::METEORITES_PER_ROUND;
    bannerCountdown = 2.5f;
    spawnCountdown = 2.0f;
}

void GameController::updateGame(float seconds) {
    tower->advance(seconds);
    explosionCountdown -= seconds;

    // The banner fades out during its last second
    bannerCountdown -= seconds;
    if (bannerCountdown < 1.0f) {
        bannerOpacity = std::max(0.0f, bannerOpacity - 255.0f * seconds);
    }

    spawnCountdown -= seconds;
    if (remainingSpawns > 0 && spawnCountdown <= 0.0f) {
        float startX = 150.0f + std::rand() % 600;
        float endX = 50.0f + std::rand() % 800;
        projectileList.push_back(new Meteorite(startX, endX));
        remainingSpawns--;
        spawnCountdown = 0.6f + (std::rand() % 180) / 100.0f;
    }

    std::vector<sf::Vector2f> explosions;
    auto iterator = projectileList.begin();
    while (iterator != projectileList.end()) {
        Projectile* projectile = *iterator;
        projectile->advance(seconds);
        if (!projectile->hasArrived()) {
            ++iterator;
            continue;
        }
        if (projectile->isEnemy()) {
            lives = std::max(0, lives - 1);
        } else {
            explosions.push_back(projectile->getPosition());
        }
        delete projectile;
        iterator = projectileList.erase(iterator);
    }
    for (sf::Vector2f center : explosions) {
        explodeAt(center);
    }

    bool enemiesLeft = remainingSpawns > 0;
    for (Projectile* projectile : projectileList) {
        enemiesLeft = enemiesLeft || projectile->isEnemy();
    }

    if (lives == 0) {
        highscoreManager->addScore(score);
        highscoreManager->save();
    } else if (!enemiesLeft) {
        startNextRound();
    }
}

void GameController::explodeAt(sf::Vector2f center) {
    explosionPosition = center;
    explosionCountdown = 0.15f;
    for (size_t i = 0; i < projectileList.size(); i++) {
        Projectile* projectile = projectileList.at(i);
        if (projectile->isEnemy() && projectile->getDistanceTo(center) <= Constants::EXPLOSION_RADIUS) {
            delete projectile;
            projectileList.erase(projectileList.begin() + i);
            score += Constants::POINTS_PER_METEORITE;
        }
    }
}

void GameController::paintGame() {
    sf::RectangleShape ground(sf::Vector2f(Constants::WINDOW_WIDTH, 35.0f));
    ground.setPosition(0.0f, Constants::GROUND_HEIGHT);
    ground.setFillColor(sf::Color(95, 70, 45));
    window->draw(ground);
    tower->paint(window);

    if (explosionCountdown > 0.0f) {
        sf::CircleShape explosion(Constants::EXPLOSION_RADIUS);
        explosion.setOrigin(Constants::EXPLOSION_RADIUS, Constants::EXPLOSION_RADIUS);
        explosion.setPosition(explosionPosition);
        explosion.setFillColor(sf::Color(255, 255, 160, 110));
        window->draw(explosion);
    }
    for (Projectile* projectile : projectileList) {
        projectile->paint(window);
    }

    paintString("Leben: " + std::to_string(lives) + "    Punkte: " + std::to_string(score), 12, 8, 24);
    if (bannerCountdown > 0.0f) {
        paintString("Runde " + std::to_string(roundNumber), 335, 240, 64, sf::Color(255, 255, 0, (sf::Uint8) bannerOpacity));
    }
}

void GameController::paintGameOver() {
    paintString("Game Over", 285, 60, 64, sf::Color::Red);
    paintString("Deine Punkte: " + std::to_string(score), 325, 160, 30);
    paintString("Bestenliste", 325, 245, 30, sf::Color::Yellow);
    for (int i = 0; i < highscoreManager->getCount(); i++) {
        paintString("Platz " + std::to_string(i + 1) + ":  " + std::to_string(highscoreManager->getScore(i)),
            325, 300.0f + i * 40.0f, 26);
    }
    paintString("ESC zum Beenden", 325, 560, 20);
}

void GameController::paintString(const std::string& content, float x, float y, int size, sf::Color color) {
    sf::Text text(content, *font, size);
    text.setPosition(x, y);
    text.setFillColor(color);
    window->draw(text);
}
