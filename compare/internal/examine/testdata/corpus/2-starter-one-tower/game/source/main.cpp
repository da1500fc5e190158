#define _CRTDBG_MAP_ALLOC
#include <stdlib.h>
#include <crtdbg.h>
#include <ctime>
#include <iostream>
#include <string>
#include "../include/Scene.hpp"

int main()
{
    _CrtSetDbgFlag(_CRTDBG_ALLOC_MEM_DF | _CRTDBG_LEAK_CHECK_DF);
    srand((unsigned int)time(0));

    sf::RenderWindow window(sf::VideoMode(800, 600), "Fireworks", sf::Style::Titlebar | sf::Style::Close);

    sf::Font font;
    if (!font.loadFromFile("C:\\Windows\\Fonts\\Arial.ttf"))
    {
        std::cout << "Could not load the font" << std::endl;
        system("pause");
        return 1;
    }
    sf::Text livesText("", font, 22);
    livesText.setPosition(10, 565);
    sf::Text gameOverText("Game Over", font, 70);
    gameOverText.setPosition(220, 240);

    Scene scene;
    sf::Clock clock;
    float gameOverTime = 0;

    while (window.isOpen())
    {
        sf::Event event;
        while (window.pollEvent(event))
        {
            if (event.type == sf::Event::Closed)
            {
                window.close();
            }
            if (event.type == sf::Event::MouseButtonPressed && event.mouseButton.button == sf::Mouse::Left && scene.getLives() > 0)
            {
                scene.click(sf::Vector2f(sf::Mouse::getPosition(window)));
            }
        }

        float seconds = clock.restart().asSeconds();
        if (scene.getLives() > 0)
        {
            scene.update(seconds);
        }
        else
        {
            gameOverTime += seconds;
            if (gameOverTime > 4)
            {
                window.close();
            }
        }
        livesText.setString("Lives left: " + std::to_string(scene.getLives()));

        window.clear();
        if (scene.getLives() > 0)
        {
            window.draw(scene);
        }
        else
        {
            window.draw(gameOverText);
        }
        window.draw(livesText);
        window.display();
    }

    return 0;
}
