//Missile command, base game + more towers (D)
#include "Classes.h"
#include <ctime>
#include <memory>
#include <string>
#include <vector>

int main()
{
    srand((unsigned)time(NULL));

    //create the window
    sf::RenderWindow window(sf::VideoMode({ WIDTH, HEIGHT }), "My window");
    window.setFramerateLimit(60);

    //load font
    sf::Font font;
    if (!font.openFromFile("arial.ttf")) {
        return -1;
    }

    sf::Text gameOverText(font, "GAME OVER", 80);
    gameOverText.setFillColor(sf::Color::Red);
    gameOverText.setPosition({ 260.f, 270.f });

    sf::RectangleShape grass({ (float)WIDTH, 40.f });
    grass.setPosition({ 0.f, (float)FLOOR });
    grass.setFillColor(sf::Color(60, 160, 60));

    sf::CircleShape life(11.f);
    life.setFillColor(sf::Color::Red);

    sf::CircleShape boom(60.f);
    boom.setOrigin({ 60.f, 60.f });
    boom.setFillColor(sf::Color(255, 160, 0, 150));

    Tower tower1(150.f);
    Tower tower2(500.f);
    Tower tower3(850.f);

    std::vector<std::unique_ptr<Projectile>> projectiles;

    int lives = 3;
    int frame = 0;
    int boomFrames = 0;
    int endFrames = 0;

    //run the program as long as the window is open
    while (window.isOpen())
    {
        while (const std::optional event = window.pollEvent())
        {
            if (event->is<sf::Event::Closed>()) {
                window.close();
            }

            if (const auto* pressed = event->getIf<sf::Event::MouseButtonPressed>()) {
                if (pressed->button == sf::Mouse::Button::Left && lives > 0) {
                    sf::Vector2f mouse = sf::Vector2f(pressed->position);

                    float d1 = tower1.DistanceTo(mouse);
                    float d2 = tower2.DistanceTo(mouse);
                    float d3 = tower3.DistanceTo(mouse);

                    //closest tower
                    Tower* t = &tower3;
                    if (d1 <= d2 && d1 <= d3) t = &tower1;
                    else if (d2 <= d3) t = &tower2;

                    //take the next one if its on cooldown
                    if (!t->Ready()) {
                        if (tower2.Ready()) t = &tower2;
                        else if (tower1.Ready()) t = &tower1;
                        else t = &tower3;
                    }

                    if (t->Ready()) {
                        projectiles.emplace_back(t->Shoot(mouse));
                    }
                }
            }
        }

        //update
        if (lives > 0) {
            if (frame % 130 == 0) {
                projectiles.emplace_back(new Meteorite());
            }
            frame++;

            tower1.Update();
            tower2.Update();
            tower3.Update();

            for (auto& p : projectiles) {
                if (p->remove) continue;

                Result r = p->Update();
                if (r == LANDED) {
                    lives--;
                }
                if (r == EXPLODED) {
                    boom.setPosition(p->GetPos());
                    boomFrames = 8;
                    for (auto& other : projectiles) {
                        if (other->GetKind() == METEORITE && (other->GetPos() - p->GetPos()).length() < 60.f) {
                            other->remove = true;
                        }
                    }
                }
            }

            for (int i = (int)projectiles.size() - 1; i >= 0; i--) {
                if (projectiles[i]->remove) {
                    projectiles.erase(projectiles.begin() + i);
                }
            }
        }
        else {
            //close after 4 sec
            endFrames++;
            if (endFrames > 240) {
                window.close();
            }
        }

        //draw everything here...
        window.clear(sf::Color(170, 215, 245));
        window.draw(grass);
        tower1.Draw(window);
        tower2.Draw(window);
        tower3.Draw(window);

        for (auto& p : projectiles) {
            p->Draw(window);
        }

        if (boomFrames > 0) {
            window.draw(boom);
            boomFrames--;
        }

        for (int i = 0; i < lives; i++) {
            life.setPosition({ 12.f + i * 30.f, 12.f });
            window.draw(life);
        }

        if (lives <= 0) {
            window.draw(gameOverText);
        }

        //end the current frame
        window.display();
    }
}
