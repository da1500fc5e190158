#include "../Headers/Game.h"
#include "../Headers/Meteorite.h"
#include "../Headers/missile.h"
#include <cstdlib>
#include <string>

const float GROUND_LEVEL = 450.f;

Game::Game()
    : window(sf::VideoMode({ 640, 480 }), "Missile Command", sf::Style::Close),
    font("C:\\Windows\\Fonts\\arial.ttf"), livesText(font, "3", 40), lives(3), spawnTimer(0.f)
{
    window.setFramerateLimit(60);
    livesText.setPosition({ 600.f, 4.f });
    livesText.setFillColor(sf::Color::Red);
    for (int i = 0; i < NR_OF_TOWERS; i++)
    {
        towers[i] = new Tower({ 100.f + 220.f * i, GROUND_LEVEL - 40.f });
    }
}

Game::~Game()
{
    for (int i = 0; i < NR_OF_TOWERS; i++)
    {
        delete towers[i];
    }
}

void Game::play()
{
    sf::Clock clock;
    while (lives > 0)
    {
        while (const std::optional<sf::Event> event = window.pollEvent())
        {
            if (event->is<sf::Event::Closed>())
            {
                handler.freeAll();
                window.close();
                return;
            }
            const sf::Event::MouseButtonPressed* mouse = event->getIf<sf::Event::MouseButtonPressed>();
            if (mouse != nullptr && mouse->button == sf::Mouse::Button::Left)
            {
                shoot(sf::Vector2f(mouse->position));
            }
        }
        update(clock.restart().asSeconds());
        render();
    }

    // Let the player read the game over text
    sf::sleep(sf::seconds(3.f));
    window.close();
}

void Game::shoot(sf::Vector2f target)
{
    int index = -1;
    float shortest = 0.f;
    for (int i = 0; i < NR_OF_TOWERS; i++)
    {
        float distance = (towers[i]->getTop() - target).length();
        if (!towers[i]->isCoolingDown() && (index == -1 || distance < shortest))
        {
            index = i;
            shortest = distance;
        }
    }
    if (index != -1)
    {
        towers[index]->markShot();
        handler.add(new Missile(towers[index]->getTop(), target));
    }
}

void Game::update(float deltaTime)
{
    spawnTimer += deltaTime;
    if (spawnTimer >= 1.6f)
    {
        spawnTimer = 0.f;
        handler.add(new Meteorite(120.f + rand() % 400, GROUND_LEVEL));
    }

    for (int i = 0; i < NR_OF_TOWERS; i++)
    {
        towers[i]->update(deltaTime);
    }

    lives -= handler.updateAll(deltaTime);
    if (lives < 0)
    {
        lives = 0;
    }
    livesText.setString(std::to_string(lives));
}

void Game::render()
{
    window.clear(sf::Color(160, 210, 245));

    sf::RectangleShape ground({ 640.f, 30.f });
    ground.setPosition({ 0.f, GROUND_LEVEL });
    ground.setFillColor(sf::Color(80, 160, 60));
    window.draw(ground);

    for (int i = 0; i < NR_OF_TOWERS; i++)
    {
        towers[i]->drawOn(&window);
    }
    handler.drawAll(&window);
    window.draw(livesText);

    if (lives == 0)
    {
        sf::Text gameOver(font, "GAME OVER", 56);
        gameOver.setFillColor(sf::Color::Black);
        gameOver.setPosition({ 150.f, 180.f });
        window.draw(gameOver);
    }
    window.display();
}
