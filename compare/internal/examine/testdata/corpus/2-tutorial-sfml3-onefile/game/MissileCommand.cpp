// Missile Command
// Extras: menu, three towers, rounds
// SFML 3.0.0. The state pattern part is based on a video series.

#include <SFML/Graphics.hpp>
#include <cmath>
#include <iostream>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <vector>

using namespace std;

const float kWidth = 960;
const float kHeight = 640;
const float kGrass = 600;
const float kBoomRadius = 58;
const int kFps = 60;

default_random_engine generator(random_device{}());

float RandomX()
{
    uniform_int_distribution<int> range(30, (int)kWidth - 30);
    return (float)range(generator);
}

float Dist(sf::Vector2f a, sf::Vector2f b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

void DrawCentered(sf::RenderWindow& window, const sf::Font& font, string str, int size, float y)
{
    sf::Text text(font, str, size);
    text.setFillColor(sf::Color(20, 30, 70));
    text.setPosition({ (kWidth - text.getGlobalBounds().size.x) / 2, y });
    window.draw(text);
}

////////////////////////////// GAME OBJECTS //////////////////////////////

enum class Kind { Missile, Meteorite };

class Projectile
{
public:
    // speed is in pixels per frame
    Projectile(sf::Vector2f start, sf::Vector2f end, float speed) : pos(start)
    {
        framesLeft = (int)(Dist(start, end) / speed) + 1;
        step = (end - start) / (float)framesLeft;
    }
    virtual ~Projectile() = default;
    virtual Kind GetKind() const = 0;
    virtual void Draw(sf::RenderWindow& window) const = 0;

    void Move()
    {
        pos += step;
        framesLeft--;
    }
    bool Arrived() const { return framesLeft <= 0; }
    sf::Vector2f Position() const { return pos; }

    bool gone = false;

protected:
    sf::Vector2f pos;
    sf::Vector2f step;
    int framesLeft;
};

class Missile : public Projectile
{
public:
    Missile(sf::Vector2f start, sf::Vector2f end) : Projectile(start, end, 9) {}
    Kind GetKind() const override { return Kind::Missile; }

    void Draw(sf::RenderWindow& window) const override
    {
        sf::RectangleShape rocket({ 18, 5 });
        rocket.setOrigin({ 9, 2.5f });
        rocket.setPosition(pos);
        rocket.setRotation(sf::radians(atan2(step.y, step.x)));
        rocket.setFillColor(sf::Color::Red);
        window.draw(rocket);
    }
};

class Meteorite : public Projectile
{
public:
    Meteorite() : Projectile({ RandomX(), -15 }, { RandomX(), kGrass }, 1.3f) {}
    Kind GetKind() const override { return Kind::Meteorite; }

    void Draw(sf::RenderWindow& window) const override
    {
        // flames behind the rock
        for (int i = 3; i >= 0; i--)
        {
            float r = 14.f - i * 3;
            sf::CircleShape ball(r);
            ball.setOrigin({ r, r });
            ball.setPosition(pos - step * (i * 8.f));
            ball.setFillColor(i == 0 ? sf::Color(70, 55, 50) : sf::Color(255, 150, 0, 220 - i * 50));
            window.draw(ball);
        }
    }
};

class Tower
{
public:
    Tower(float x) : top(x, kGrass - 60) {}

    sf::Vector2f Top() const { return top; }
    bool Loaded() const { return cooldownFrames == 0; }

    unique_ptr<Projectile> Shoot(sf::Vector2f target)
    {
        cooldownFrames = kFps;
        return make_unique<Missile>(top, target);
    }

    void Update()
    {
        if (cooldownFrames > 0)
            cooldownFrames--;
    }

    void Draw(sf::RenderWindow& window) const
    {
        sf::RectangleShape wall({ 40, 60 });
        wall.setPosition({ top.x - 20, top.y });
        wall.setFillColor(sf::Color(105, 105, 125));
        window.draw(wall);

        sf::RectangleShape tooth({ 8, 8 });
        tooth.setFillColor(wall.getFillColor());
        for (int i = 0; i < 3; i++)
        {
            tooth.setPosition({ top.x - 20 + i * 16, top.y - 8 });
            window.draw(tooth);
        }
    }

private:
    sf::Vector2f top;
    int cooldownFrames = 0;
};

struct Boom
{
    sf::Vector2f pos;
    int frames;
};

////////////////////////////// STATES //////////////////////////////

enum class StateId { Same, Menu, Play, Lost, Exit };

class IState
{
public:
    virtual ~IState() = default;
    virtual StateId OnEvent(const sf::Event& event) = 0;
    virtual StateId OnUpdate() { return StateId::Same; }
    virtual void OnDraw(sf::RenderWindow& window, const sf::Font& font) = 0;
};

class MenuState : public IState
{
public:
    StateId OnEvent(const sf::Event& event) override
    {
        if (auto key = event.getIf<sf::Event::KeyPressed>())
        {
            if (key->scancode == sf::Keyboard::Scancode::Num1)
                return StateId::Play;
            if (key->scancode == sf::Keyboard::Scancode::Num2)
                return StateId::Exit;
        }
        return StateId::Same;
    }

    void OnDraw(sf::RenderWindow& window, const sf::Font& font) override
    {
        DrawCentered(window, font, "Castle Command", 64, 170);
        DrawCentered(window, font, "1. Play", 34, 320);
        DrawCentered(window, font, "2. Exit", 34, 375);
    }
};

class LostState : public IState
{
public:
    StateId OnEvent(const sf::Event& event) override { return StateId::Same; }

    StateId OnUpdate() override
    {
        frames++;
        return frames > 3 * kFps ? StateId::Menu : StateId::Same;
    }

    void OnDraw(sf::RenderWindow& window, const sf::Font& font) override
    {
        DrawCentered(window, font, "Game Over", 80, 250);
    }

private:
    int frames = 0;
};

class PlayState : public IState
{
public:
    PlayState()
    {
        towers.emplace_back(160.f);
        towers.emplace_back(480.f);
        towers.emplace_back(800.f);
    }

    StateId OnEvent(const sf::Event& event) override
    {
        if (auto mouse = event.getIf<sf::Event::MouseButtonPressed>())
        {
            if (mouse->button == sf::Mouse::Button::Left)
                Fire(sf::Vector2f(mouse->position));
        }
        return StateId::Same;
    }

    StateId OnUpdate() override
    {
        introFrames++;
        spawnFrames++;
        if (waiting > 0 && spawnFrames >= 100)
        {
            projectiles.push_back(make_unique<Meteorite>());
            waiting--;
            flying++;
            spawnFrames = 0;
        }

        for (Tower& tower : towers)
            tower.Update();
        for (Boom& boom : booms)
            boom.frames++;
        erase_if(booms, [](const Boom& b) { return b.frames > 15; });

        MoveProjectiles();

        if (lives <= 0)
            return StateId::Lost;

        if (waiting == 0 && flying == 0)
        {
            roundNr++;
            waiting = roundNr * 5;
            spawnFrames = 0;
        }
        return StateId::Same;
    }

    void OnDraw(sf::RenderWindow& window, const sf::Font& font) override
    {
        for (Tower& tower : towers)
            tower.Draw(window);
        for (auto& p : projectiles)
            p->Draw(window);

        for (Boom& boom : booms)
        {
            sf::CircleShape fire(kBoomRadius);
            fire.setOrigin({ kBoomRadius, kBoomRadius });
            fire.setPosition(boom.pos);
            fire.setFillColor(sf::Color(255, 230, 60, 250 - boom.frames * 15));
            window.draw(fire);
        }

        sf::Text hud(font, "Lives: ", 24);
        hud.setFillColor(sf::Color::Black);
        hud.setPosition({ 12, 8 });
        window.draw(hud);
        for (int i = 0; i < lives; i++)
        {
            sf::CircleShape gem(10, 4);
            gem.setFillColor(sf::Color(200, 0, 60));
            gem.setPosition({ 100.f + i * 26, 14 });
            window.draw(gem);
        }

        if (introFrames < 90)
            DrawCentered(window, font, "Round " + to_string(roundNr), 60, 240);
    }

private:
    void Fire(sf::Vector2f target)
    {
        optional<Tower> best;
        for (Tower& tower : towers)
        {
            if (tower.Loaded() && (!best || Dist(tower.Top(), target) < Dist(best->Top(), target)))
                best = tower;
        }
        if (best)
            projectiles.push_back(best->Shoot(target));
    }

    void MoveProjectiles()
    {
        for (auto& p : projectiles)
        {
            if (p->gone)
                continue;
            p->Move();
            if (!p->Arrived())
                continue;

            p->gone = true;
            if (p->GetKind() == Kind::Meteorite)
            {
                lives--;
                flying--;
                continue;
            }

            booms.push_back({ p->Position(), 0 });
            for (auto& other : projectiles)
            {
                if (other->GetKind() == Kind::Meteorite && !other->gone && Dist(other->Position(), p->Position()) <= kBoomRadius)
                {
                    other->gone = true;
                    flying--;
                }
            }
        }
        erase_if(projectiles, [](const unique_ptr<Projectile>& p) { return p->gone; });
    }

    vector<unique_ptr<Projectile>> projectiles;
    vector<Tower> towers;
    vector<Boom> booms;
    int lives = 3;
    int roundNr = 1;
    int waiting = 5;
    int flying = 0;
    int spawnFrames = 0;
    int introFrames = 0;
};

////////////////////////////// MAIN //////////////////////////////

class Application
{
public:
    Application()
        : window(sf::VideoMode({ 960, 640 }), "Castle Command", sf::Style::Titlebar | sf::Style::Close),
          font("C:/Windows/Fonts/arial.ttf")
    {
        window.setFramerateLimit(kFps);
        Change(StateId::Menu);
    }

    void Run()
    {
        while (window.isOpen())
        {
            while (optional<sf::Event> event = window.pollEvent())
            {
                if (event->is<sf::Event::Closed>())
                    window.close();
                else
                    Change(state->OnEvent(*event));
            }
            Change(state->OnUpdate());

            window.clear(sf::Color(150, 205, 245));
            DrawBackground();
            state->OnDraw(window, font);
            window.display();
        }
    }

private:
    void Change(StateId id)
    {
        switch (id)
        {
        case StateId::Menu: state = make_unique<MenuState>(); break;
        case StateId::Play: state = make_unique<PlayState>(); break;
        case StateId::Lost: state = make_unique<LostState>(); break;
        case StateId::Exit: window.close(); break;
        case StateId::Same: break;
        }
    }

    void DrawBackground()
    {
        wind += 0.2f;
        sf::CircleShape cloud(30);
        cloud.setScale({ 2.4f, 0.8f });
        cloud.setFillColor(sf::Color(255, 255, 255, 170));
        for (int i = 0; i < 4; i++)
        {
            cloud.setPosition({ fmod(wind + i * 290.f, kWidth + 150) - 150, 60.f + (i % 3) * 55 });
            window.draw(cloud);
        }

        sf::RectangleShape grass({ kWidth, kHeight - kGrass });
        grass.setPosition({ 0, kGrass });
        grass.setFillColor(sf::Color(70, 160, 60));
        window.draw(grass);
    }

    sf::RenderWindow window;
    sf::Font font;
    unique_ptr<IState> state;
    float wind = 0;
};

int main()
{
    try
    {
        Application app;
        app.Run();
    }
    catch (const exception& e)
    {
        cout << "Something went wrong: " << e.what() << endl;
        return -1;
    }
    return 0;
}
