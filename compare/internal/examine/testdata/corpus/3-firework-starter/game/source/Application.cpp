#include "Application.h"
#include "VectorMath.h"
#include <algorithm>
#include <fstream>
#include <functional>
#include <iostream>

static const float GROUND = 570.0f;

Application::Application()
    : mWindow(sf::VideoMode(800, 600), "Missile Command"), mRandom(std::random_device()())
{
    mWindow.setVerticalSyncEnabled(true);
    if (!mFont.loadFromFile("resources/OpenSans-Regular.ttf"))
        std::cerr << "Could not load the font\n";
}

void Application::showMenu()
{
    int choice = 0;
    while (mWindow.isOpen())
    {
        sf::Event event;
        while (mWindow.pollEvent(event))
        {
            if (event.type == sf::Event::Closed)
                mWindow.close();
            if (event.type != sf::Event::KeyPressed)
                continue;

            if (event.key.code == sf::Keyboard::Up || event.key.code == sf::Keyboard::Down)
            {
                choice = 1 - choice;
            }
            else if (event.key.code == sf::Keyboard::Enter)
            {
                if (choice == 0)
                    play();
                else
                    mWindow.close();
                return;
            }
        }

        mWindow.clear(sf::Color(10, 10, 35));
        write("Missile Command", 190, 110, 52);
        write("New game", 320, 280, 32, choice == 0 ? sf::Color::Yellow : sf::Color::White);
        write("Quit", 320, 340, 32, choice == 1 ? sf::Color::Yellow : sf::Color::White);
        write("Arrow keys and Enter", 315, 540, 16);
        mWindow.display();
    }
}

void Application::play()
{
    mScene.clear();
    mTowers.clear();
    mStats = Stats();
    for (int i = 0; i < 3; i++)
    {
        mTowers.push_back(new Tower({ 130.0f + 270.0f * i, GROUND - 40.0f }));
        mScene.add(mTowers.back());
    }

    sf::RectangleShape ground({ 800.0f, 30.0f });
    ground.setPosition(0.0f, GROUND);
    ground.setFillColor(sf::Color(40, 90, 40));

    int round = 0;
    int toSpawn = 0;
    float bannerTime = 0.0f;
    float spawnTime = 0.0f;
    sf::Clock clock;

    while (mWindow.isOpen())
    {
        sf::Event event;
        while (mWindow.pollEvent(event))
        {
            if (event.type == sf::Event::Closed)
                mWindow.close();
            else if (event.type == sf::Event::MouseButtonPressed && event.mouseButton.button == sf::Mouse::Left)
                fireAt(mWindow.mapPixelToCoords({ event.mouseButton.x, event.mouseButton.y }));
        }

        float elapsedTime = clock.restart().asSeconds();
        mScene.update(elapsedTime);

        if (mStats.lives < 0)
        {
            showResult();
            return;
        }

        if (mStats.meteoritesLeft == 0)
        {
            round++;
            toSpawn = mStats.meteoritesLeft = round * 5;
            bannerTime = 2.0f;
            spawnTime = 0.0f;
        }

        if (bannerTime > 0.0f)
        {
            bannerTime -= elapsedTime;
        }
        else if (toSpawn > 0)
        {
            spawnTime -= elapsedTime;
            if (spawnTime <= 0.0f)
            {
                spawnMeteorite(round);
                toSpawn--;
                spawnTime = std::uniform_real_distribution<float>(0.3f, 1.6f)(mRandom);
            }
        }

        mWindow.clear(sf::Color(10, 10, 35));
        mWindow.draw(ground);
        mWindow.draw(mScene);
        write("Lives: " + std::to_string(mStats.lives), 10, 8, 20);
        write("Score: " + std::to_string(mStats.score), 650, 8, 20);
        if (bannerTime > 0.0f)
            write("Round " + std::to_string(round), 295, 240, 56, sf::Color::Yellow);
        mWindow.display();
    }
}

void Application::showResult()
{
    std::vector<int> best = updateHighScores(mStats.score);

    while (mWindow.isOpen())
    {
        sf::Event event;
        while (mWindow.pollEvent(event))
        {
            if (event.type == sf::Event::Closed)
                mWindow.close();
            if (event.type == sf::Event::KeyPressed && event.key.code == sf::Keyboard::Enter)
            {
                showMenu();
                return;
            }
        }

        mWindow.clear(sf::Color(35, 10, 10));
        write("Game Over", 250, 60, 56, sf::Color::Red);
        write("Your score: " + std::to_string(mStats.score), 300, 150, 26);
        write("High scores", 300, 220, 26, sf::Color::Yellow);
        for (size_t i = 0; i < best.size(); i++)
            write(std::to_string(i + 1) + ". " + std::to_string(best[i]), 300, 265 + 36.0f * i, 24);
        write("Press Enter to continue", 300, 520, 18);
        mWindow.display();
    }
}

void Application::fireAt(sf::Vector2f target)
{
    Tower* closest = nullptr;
    for (Tower* tower : mTowers)
    {
        if (!tower->isReady())
            continue;
        if (!closest || distanceBetween(tower->getPosition(), target) < distanceBetween(closest->getPosition(), target))
            closest = tower;
    }
    if (closest)
        closest->fire(target, mScene);
}

void Application::spawnMeteorite(int round)
{
    std::uniform_real_distribution<float> randomX(30.0f, 770.0f);
    sf::Vector2f start(randomX(mRandom), -12.0f);
    sf::Vector2f target(randomX(mRandom), GROUND);
    mScene.add(new Meteorite(start, target, 60.0f + 6.0f * round, mStats));
}

std::vector<int> Application::updateHighScores(int score)
{
    std::vector<int> scores;
    std::ifstream in("highscores.txt");
    int value;
    while (in >> value)
        scores.push_back(value);
    in.close();

    scores.push_back(score);
    std::sort(scores.begin(), scores.end(), std::greater<int>());
    if (scores.size() > 5)
        scores.resize(5);

    std::ofstream out("highscores.txt");
    for (int s : scores)
        out << s << '\n';
    return scores;
}

void Application::write(const std::string& message, float x, float y, unsigned size, sf::Color color)
{
    sf::Text text(message, mFont, size);
    text.setPosition(x, y);
    text.setFillColor(color);
    mWindow.draw(text);
}
