// ConsoleApplication1.cpp : This file contains the 'main' function. Program execution begins and ends there.
// Missile command, I am going for grade E

#include <SFML/Graphics.hpp>
#include <iostream>
#include <vector>
#include <string>
#include <cmath>
#include <ctime>
#include <cstdlib>

using namespace std;
using namespace sf;

int width = 800;
int height = 800;
int groundY = 750;
int lives = 3;

// pythagoras
float getDistance(float x1, float y1, float x2, float y2)
{
    float a = x2 - x1;
    float b = y2 - y1;
    return sqrt(a * a + b * b);
}

/////////////////////////////// PROJECTILE ///////////////////////////////

class Projectile
{
public:
    float x = 0;
    float y = 0;
    float dirX = 0;
    float dirY = 0;
    bool remove = false;

    virtual ~Projectile()
    {
    }

    virtual void Move(float time) = 0;
    virtual void Show(RenderWindow& window) = 0;
    virtual string Type() = 0;
};

vector<Projectile*> projectiles;

// for showing the explosion
float boomX = 0;
float boomY = 0;
float boomTime = 0;

/////////////////////////////// METEORITE ///////////////////////////////

class Meteorite : public Projectile
{
public:
    CircleShape circle;

    Meteorite()
    {
        // random start and random place on the ground
        int startX = rand() % (width - 60) + 30;
        int endX = rand() % (width - 60) + 30;

        x = startX;
        y = 0;
        dirX = (endX - startX) / groundY;
        dirY = 1;

        circle.setRadius(16);
        circle.setOrigin(16, 16);
        circle.setFillColor(Color(150, 75, 0));
    }

    void Move(float time)
    {
        x = x + dirX * 90 * time;
        y = y + dirY * 90 * time;

        if (y >= groundY)
        {
            remove = true;
            lives = lives - 1;
            cout << "Ouch! lives = " << lives << endl;
        }
    }

    void Show(RenderWindow& window)
    {
        circle.setPosition(x, y);
        window.draw(circle);
    }

    string Type()
    {
        return "meteorite";
    }
};

/////////////////////////////// MISSILE ///////////////////////////////

class Missile : public Projectile
{
public:
    CircleShape circle;
    float goalX;
    float goalY;
    float distanceLeft;

    Missile(float startX, float startY, float mouseX, float mouseY)
    {
        x = startX;
        y = startY;
        goalX = mouseX;
        goalY = mouseY;
        distanceLeft = getDistance(x, y, goalX, goalY);

        if (distanceLeft != 0)
        {
            dirX = (goalX - x) / distanceLeft;
            dirY = (goalY - y) / distanceLeft;
        }

        circle.setRadius(6);
        circle.setOrigin(6, 6);
        circle.setFillColor(Color::White);
    }

    void Move(float time)
    {
        x = x + dirX * 600 * time;
        y = y + dirY * 600 * time;
        distanceLeft = distanceLeft - 600 * time;

        if (distanceLeft <= 0)
        {
            remove = true;
            boomX = goalX;
            boomY = goalY;
            boomTime = 0.25;

            // check all the meteorites
            for (int i = 0; i < projectiles.size(); i++)
            {
                if (projectiles[i]->Type() == "meteorite")
                {
                    if (getDistance(goalX, goalY, projectiles[i]->x, projectiles[i]->y) < 50)
                    {
                        projectiles[i]->remove = true;
                        //cout << "hit" << endl;
                    }
                }
            }
        }
    }

    void Show(RenderWindow& window)
    {
        circle.setPosition(x, y);
        window.draw(circle);
    }

    string Type()
    {
        return "missile";
    }
};

/////////////////////////////// TOWER ///////////////////////////////

class Tower
{
public:
    RectangleShape rect;
    Clock cooldown;

    Tower()
    {
        rect.setSize(Vector2f(50, 70));
        rect.setPosition(375, 680);
        rect.setFillColor(Color::Blue);
    }

    void Shoot(int mouseX, int mouseY)
    {
        // only one shot every second
        if (cooldown.getElapsedTime().asMilliseconds() > 1)
        {
            projectiles.push_back(new Missile(400, 680, mouseX, mouseY));
            cooldown.restart();
        }
    }
};

/////////////////////////////// MAIN ///////////////////////////////

int main()
{
    srand(time(NULL));

    RenderWindow window(VideoMode(width, height), "SFML works!", Style::Close);
    window.setFramerateLimit(60);

    Font font;
    if (!font.loadFromFile("ARIAL.TTF"))
    {
        cout << "could not load font" << endl;
        system("pause");
        return 0;
    }

    Text livesText;
    livesText.setFont(font);
    livesText.setCharacterSize(30);
    livesText.setPosition(10, 10);

    Text gameOverText;
    gameOverText.setFont(font);
    gameOverText.setCharacterSize(80);
    gameOverText.setFillColor(Color::Red);
    gameOverText.setPosition(190, 320);
    gameOverText.setString("Game Over");

    RectangleShape grass(Vector2f(800, 50));
    grass.setPosition(0, groundY);
    grass.setFillColor(Color::Green);

    CircleShape boom(50);
    boom.setOrigin(50, 50);
    boom.setFillColor(Color::Yellow);

    Tower tower;
    Clock clock1;
    Clock clock2;

    projectiles.push_back(new Meteorite());

    while (window.isOpen())
    {
        Event event;
        while (window.pollEvent(event))
        {
            if (event.type == Event::Closed)
                window.close();

            if (event.type == Event::MouseButtonPressed)
            {
                if (event.mouseButton.button == Mouse::Left)
                {
                    tower.Shoot(event.mouseButton.x, event.mouseButton.y);
                }
            }
        }

        float deltaTime = clock1.restart().asSeconds();

        // new meteorite
        if (clock2.getElapsedTime().asSeconds() > 2)
        {
            projectiles.push_back(new Meteorite());
            clock2.restart();
        }

        // move everything
        for (int i = 0; i < projectiles.size(); i++)
        {
            if (projectiles[i]->remove == false)
            {
                projectiles[i]->Move(deltaTime);
            }
        }

        // remove things
        for (int i = 0; i < projectiles.size(); i++)
        {
            if (projectiles[i]->remove == true)
            {
                delete projectiles[i];
                projectiles.erase(projectiles.begin() + i);
                i--;
            }
        }

        // draw everything
        window.clear();
        window.draw(grass);
        window.draw(tower.rect);

        for (int i = 0; i < projectiles.size(); i++)
        {
            projectiles[i]->Show(window);
        }

        if (boomTime > 0)
        {
            boomTime = boomTime - deltaTime;
            boom.setPosition(boomX, boomY);
            window.draw(boom);
        }

        livesText.setString("Lives left = " + to_string(lives));
        window.draw(livesText);
        window.display();

        if (lives <= 0)
        {
            window.draw(gameOverText);
            sf::sleep(seconds(3));
            window.close();
        }
    }

    // so there is no memory leaks
    for (int i = 0; i < projectiles.size(); i++)
    {
        delete projectiles[i];
    }
    projectiles.clear();

    return 0;
}
