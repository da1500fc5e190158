#include <cctype>
#include <crtdbg.h>
#include "Button.hpp"
#include "HighScores.hpp"
#include "Scene.hpp"

enum class Screen { Menu, Playing, EnterName, Results };

int main()
{
    _CrtSetDbgFlag(_CRTDBG_ALLOC_MEM_DF | _CRTDBG_LEAK_CHECK_DF);

    sf::RenderWindow window(sf::VideoMode(800, 600), "Missile Command");
    window.setVerticalSyncEnabled(true);
    sf::Font font;
    if (!font.loadFromFile("assets/Roboto-Regular.ttf"))
        return 1;

    const Button play("New Game", font, 250.f), quit("Quit", font, 330.f), back("Main Menu", font, 490.f);
    HighScores highScores("highscores.txt");
    std::unique_ptr<Scene> scene;
    Screen screen = Screen::Menu;
    std::string name;

    auto saveScore = [&] { highScores.add(name.empty() ? "Player" : name, scene->score()); };
    auto write = [&](const std::string& string, unsigned size, float y)
    {
        sf::Text text(string, font, size);
        text.setPosition(400.f - text.getLocalBounds().width / 2.f, y);
        window.draw(text);
    };

    sf::Clock clock;
    while (window.isOpen())
    {
        sf::Event event;
        while (window.pollEvent(event))
        {
            if (event.type == sf::Event::Closed)
                window.close();
            else if (event.type == sf::Event::MouseButtonPressed && event.mouseButton.button == sf::Mouse::Left)
            {
                const sf::Vector2f mouse = window.mapPixelToCoords({ event.mouseButton.x, event.mouseButton.y });
                if (screen == Screen::Playing)
                    scene->fireAt(mouse);
                else if (screen == Screen::Menu && play.contains(mouse))
                {
                    scene = std::make_unique<Scene>(font);
                    screen = Screen::Playing;
                }
                else if (screen == Screen::Menu && quit.contains(mouse))
                    window.close();
                else if (screen == Screen::Results && back.contains(mouse))
                    screen = Screen::Menu;
            }
            else if (event.type == sf::Event::TextEntered && screen == Screen::EnterName)
            {
                const sf::Uint32 c = event.text.unicode;
                if (c == '\b' && !name.empty())
                    name.pop_back();
                else if (c < 128 && std::isalnum(static_cast<int>(c)) && name.size() < 10)
                    name += static_cast<char>(c);
            }
            else if (event.type == sf::Event::KeyPressed && event.key.code == sf::Keyboard::Enter && screen == Screen::EnterName)
            {
                saveScore();
                screen = Screen::Results;
            }
        }

        const sf::Time elapsed = clock.restart();
        if (screen == Screen::Playing)
        {
            scene->update(elapsed);
            if (scene->isOver())
            {
                name.clear();
                screen = highScores.qualifies(scene->score()) ? Screen::EnterName : Screen::Results;
            }
        }

        window.clear(sf::Color(8, 8, 28));
        if (screen == Screen::Menu)
        {
            write("Missile Command", 54, 110.f);
            window.draw(play);
            window.draw(quit);
        }
        else if (screen == Screen::Playing)
            window.draw(*scene);
        else
        {
            write("Game Over", 54, 60.f);
            write("Final score: " + std::to_string(scene->score()), 28, 145.f);
            if (screen == Screen::EnterName)
            {
                write("You made the list! Type your name and press Enter", 22, 250.f);
                write(name + "_", 34, 300.f);
            }
            else
            {
                write("High Scores", 30, 215.f);
                write(highScores.toString(), 26, 265.f);
                window.draw(back);
            }
        }
        window.display();
    }

    // Don't lose the score if the window was closed while typing
    if (screen == Screen::EnterName)
        saveScore();
    return 0;
}
