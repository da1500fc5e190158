#include "../include/Scene.hpp"
#include <cstdlib>
#include <iostream>

int main()
{
    sf::Font font;
    if (!font.openFromFile("fonts/Roboto-Regular.ttf"))
    {
        std::cout << "The fonts folder has to be in the working directory.\n";
        system("pause");
        return EXIT_FAILURE;
    }

    sf::RenderWindow window(sf::VideoMode({ 960, 720 }), "Impact Event");
    window.setFramerateLimit(144);

    Scene scene(font);
    sf::Clock stopwatch;
    float unsimulated = 0.0f;

    while (window.isOpen())
    {
        window.handleEvents(
            [&](const sf::Event::Closed&) { window.close(); },
            [&](const sf::Event::KeyPressed& key)
            {
                if (key.scancode == sf::Keyboard::Scancode::Escape)
                    window.close();
            },
            [&](const sf::Event::MouseButtonPressed& mouse)
            {
                if (mouse.button == sf::Mouse::Button::Left)
                    scene.FireAt(window.mapPixelToCoords(mouse.position, Units::MakeCamera()));
            });

        unsimulated += stopwatch.restart().asSeconds();
        while (unsimulated >= Units::DeltaT)
        {
            scene.Step();
            unsimulated -= Units::DeltaT;
        }

        window.clear(sf::Color(24, 20, 40));
        scene.Render(window);
        window.display();
    }
    return EXIT_SUCCESS;
}
