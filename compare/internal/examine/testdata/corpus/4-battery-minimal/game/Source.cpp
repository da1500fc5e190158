// Assignment: Missile Command, base version (grade E)

#include <SFML/Graphics.hpp>
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
#include <vector>

using namespace std;
using namespace sf;

const int SCREEN_W = 600;
const int SCREEN_H = 760;
const float FLOOR_Y = 720.0f;
const float KILL_RADIUS = 55.0f;
const float TIME_STEP = 1.0f / 100.0f;

float length(Vector2f v)
{
    return sqrt(v.x * v.x + v.y * v.y);
}

float randomBetween(float low, float high)
{
    return low + (high - low) * (rand() / (float)RAND_MAX);
}

//------------------------------------------------------------
// What a projectile can report back after it has moved
//------------------------------------------------------------
enum class Outcome
{
    Flying,
    Exploded,
    Landed
};

class Projectile : public Drawable
{
public:
    virtual ~Projectile() {}
    virtual Outcome step() = 0;
    virtual void blastAt(Vector2f point) = 0;

    bool isGone() const { return this->gone; }
    Vector2f getCenter() const { return this->body.getPosition(); }

protected:
    Projectile(Vector2f start, float radius, Color color)
    {
        this->body.setRadius(radius);
        this->body.setOrigin(radius, radius);
        this->body.setPosition(start);
        this->body.setFillColor(color);
    }

    void draw(RenderTarget& target, RenderStates states) const override
    {
        target.draw(this->body, states);
    }

    CircleShape body;
    bool gone = false;
};

//------------------------------------------------------------
class Missile : public Projectile
{
public:
    Missile(Vector2f start, Vector2f goal) : Projectile(start, 4.0f, Color(20, 20, 160))
    {
        this->goal = goal;
    }

    Outcome step() override
    {
        const float stride = 600.0f * TIME_STEP;
        Vector2f toGoal = this->goal - this->getCenter();
        if (length(toGoal) <= stride)
        {
            this->body.setPosition(this->goal);
            this->gone = true;
            return Outcome::Exploded;
        }
        this->body.move(toGoal / length(toGoal) * stride);
        return Outcome::Flying;
    }

    // Missiles are not hurt by explosions
    void blastAt(Vector2f) override {}

private:
    Vector2f goal;
};

//------------------------------------------------------------
class Meteorite : public Projectile
{
public:
    Meteorite() : Projectile(Vector2f(randomBetween(20, SCREEN_W - 20), -15.0f), 15.0f, Color(120, 70, 30))
    {
        Vector2f path = Vector2f(randomBetween(20, SCREEN_W - 20), FLOOR_Y) - this->getCenter();
        this->velocity = path / length(path) * randomBetween(70, 105);
    }

    Outcome step() override
    {
        this->body.move(this->velocity * TIME_STEP);
        if (this->getCenter().y >= FLOOR_Y)
        {
            this->gone = true;
            return Outcome::Landed;
        }
        return Outcome::Flying;
    }

    void blastAt(Vector2f point) override
    {
        if (length(point - this->getCenter()) <= KILL_RADIUS)
            this->gone = true;
    }

private:
    Vector2f velocity;
};

//------------------------------------------------------------
class Tower : public Drawable
{
public:
    Tower() : wall(Vector2f(36.0f, 60.0f))
    {
        this->wall.setOrigin(18.0f, 0.0f);
        this->wall.setPosition(SCREEN_W / 2.0f, FLOOR_Y - 60.0f);
        this->wall.setFillColor(Color(70, 70, 80));
    }

    void step()
    {
        if (this->heat > 0.0f)
            this->heat -= TIME_STEP;
        this->wall.setFillColor(this->heat > 0.0f ? Color(170, 70, 70) : Color(70, 70, 80));
    }

    // Gives nullptr while the tower is too hot. The caller owns the missile.
    Projectile* shootAt(Vector2f goal)
    {
        if (this->heat > 0.0f)
            return nullptr;
        this->heat = 1.0f;
        return new Missile(this->wall.getPosition(), goal);
    }

private:
    void draw(RenderTarget& target, RenderStates states) const override
    {
        target.draw(this->wall, states);
    }

    RectangleShape wall;
    float heat = 0.0f;
};

//------------------------------------------------------------
// The lives look like the battery on a phone, one bar per life
//------------------------------------------------------------
class Battery : public Drawable
{
public:
    void drain()
    {
        if (this->bars > 0)
            this->bars--;
    }

    int getBars() const { return this->bars; }

private:
    void draw(RenderTarget& target, RenderStates states) const override
    {
        states.transform.translate(SCREEN_W - 110.0f, 16.0f);

        RectangleShape part(Vector2f(82.0f, 34.0f));
        part.setFillColor(Color::Black);
        target.draw(part, states);
        part.setSize(Vector2f(6.0f, 14.0f));
        part.setPosition(82.0f, 10.0f);
        target.draw(part, states);

        part.setSize(Vector2f(22.0f, 26.0f));
        part.setFillColor(this->bars == 1 ? Color::Red : Color::Green);
        for (int i = 0; i < this->bars; i++)
        {
            part.setPosition(4.0f + 26.0f * i, 4.0f);
            target.draw(part, states);
        }
    }

    int bars = 3;
};

//------------------------------------------------------------
class Game
{
public:
    Game() : window(VideoMode(SCREEN_W, SCREEN_H), "Missile Command"), smoke(KILL_RADIUS)
    {
        this->window.setFramerateLimit(60);
        if (!this->font.loadFromFile("C:/Windows/Fonts/arial.ttf"))
            cout << "Could not load the font" << endl;
        this->smoke.setOrigin(KILL_RADIUS, KILL_RADIUS);
        this->smoke.setFillColor(Color(255, 150, 0, 140));
    }

    ~Game()
    {
        for (size_t i = 0; i < this->projectiles.size(); i++)
            delete this->projectiles[i];
    }

    void play()
    {
        Clock clock;
        float accumulator = 0.0f;
        while (this->window.isOpen() && this->battery.getBars() > 0)
        {
            this->readInput();
            accumulator += clock.restart().asSeconds();
            while (accumulator >= TIME_STEP && this->battery.getBars() > 0)
            {
                this->step();
                accumulator -= TIME_STEP;
            }
            this->paint();
        }

        // Let the text stay for a while before the program ends
        clock.restart();
        while (this->window.isOpen() && clock.getElapsedTime() < seconds(4))
        {
            this->readInput();
            this->paint();
        }
    }

private:
    void readInput()
    {
        Event event;
        while (this->window.pollEvent(event))
        {
            if (event.type == Event::Closed)
                this->window.close();

            if (event.type == Event::MouseButtonReleased && event.mouseButton.button == Mouse::Left && this->battery.getBars() > 0)
            {
                Vector2i pixel(event.mouseButton.x, event.mouseButton.y);
                Projectile* missile = this->tower.shootAt(this->window.mapPixelToCoords(pixel));
                if (missile != nullptr)
                    this->projectiles.push_back(missile);
            }
        }
    }

    void step()
    {
        this->tower.step();
        this->smokeTime -= TIME_STEP;
        this->nextMeteorite -= TIME_STEP;
        if (this->nextMeteorite <= 0.0f)
        {
            this->projectiles.push_back(new Meteorite());
            this->nextMeteorite = randomBetween(1.6f, 3.0f);
        }

        for (Projectile* current : this->projectiles)
        {
            if (current->isGone())
                continue;

            Outcome outcome = current->step();
            if (outcome == Outcome::Landed)
            {
                this->battery.drain();
            }
            else if (outcome == Outcome::Exploded)
            {
                this->smoke.setPosition(current->getCenter());
                this->smokeTime = 0.25f;
                for (Projectile* other : this->projectiles)
                    other->blastAt(current->getCenter());
            }
        }

        for (int i = (int)this->projectiles.size() - 1; i >= 0; i--)
        {
            if (this->projectiles[i]->isGone())
            {
                delete this->projectiles[i];
                this->projectiles[i] = this->projectiles.back();
                this->projectiles.pop_back();
            }
        }
    }

    void paint()
    {
        this->window.clear(Color(190, 225, 250));

        RectangleShape sand(Vector2f((float)SCREEN_W, SCREEN_H - FLOOR_Y));
        sand.setPosition(0.0f, FLOOR_Y);
        sand.setFillColor(Color(215, 190, 130));
        this->window.draw(sand);
        this->window.draw(this->tower);

        if (this->battery.getBars() > 0)
        {
            for (Projectile* current : this->projectiles)
                this->window.draw(*current);
            if (this->smokeTime > 0.0f)
                this->window.draw(this->smoke);
        }
        else
        {
            Text message("Game Over", this->font, 72);
            message.setFillColor(Color::Black);
            message.setPosition((SCREEN_W - message.getGlobalBounds().width) / 2.0f, 290.0f);
            this->window.draw(message);
        }

        this->window.draw(this->battery);
        this->window.display();
    }

    RenderWindow window;
    sf::Font font;
    Tower tower;
    Battery battery;
    vector<Projectile*> projectiles;
    CircleShape smoke;
    float smokeTime = 0.0f;
    float nextMeteorite = 0.5f;
};

int main()
{
    srand((unsigned int)time(NULL));
    Game game;
    game.play();
    return 0;
}
