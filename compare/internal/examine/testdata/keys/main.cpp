// A hand-in with a menu of keys and one tower. It has its own draw function, raw pointers,
// std::chrono, a loop for each screen, and lives as a bare number.
#include <SFML/Graphics.hpp>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <string>
#include <vector>

using Clock = std::chrono::steady_clock;

class Tower {
public:
    bool fire() {
        const bool isReady = Clock::now() - m_lastShot > std::chrono::seconds(1);
        m_lastShot = isReady ? Clock::now() : m_lastShot;
        return isReady;
    }

    void render(sf::RenderWindow& window) {
        m_shape.setPosition(480, 660);
        window.draw(m_shape);
    }

private:
    sf::RectangleShape m_shape{{40, 40}};
    Clock::time_point m_lastShot;
};

class Projectile {
public:
    Projectile(sf::Vector2f from, sf::Vector2f to, float speed)
        : m_position(from), m_secondsLeft(std::hypot(to.x - from.x, to.y - from.y) / speed),
          m_velocity((to - from) / (m_secondsLeft + 0.001F)) {}
    virtual ~Projectile() = default;

    virtual void render(sf::RenderWindow& window) = 0;
    virtual void arrive(std::vector<Projectile*>& all, int& lives) = 0;
    virtual void blast(sf::Vector2f /*center*/) {}

    void fly(float seconds, std::vector<Projectile*>& all, int& lives) {
        m_position += m_velocity * seconds;
        if (m_secondsLeft -= seconds; m_secondsLeft <= 0 && !m_isDead) {
            m_isDead = true;
            arrive(all, lives);
        }
    }

    bool isDead() const { return m_isDead; }

protected:
    sf::Vector2f position() const { return m_position; }
    void destroy() { m_isDead = true; }

private:
    sf::Vector2f m_position;
    float m_secondsLeft;
    sf::Vector2f m_velocity;
    bool m_isDead = false;
};

class Missile : public Projectile {
public:
    explicit Missile(sf::Vector2f to) : Projectile({500, 660}, to, 800) {}

    void render(sf::RenderWindow& window) override {
        sf::VertexArray trail(sf::Lines);
        trail.append({{500, 660}});
        trail.append({position()});
        window.draw(trail);
        sf::CircleShape head(4);
        head.setPosition(position());
        window.draw(head);
    }

    void arrive(std::vector<Projectile*>& all, int& /*lives*/) override {
        for (Projectile* other : all) {
            other->blast(position());
        }
    }
};

static float anywhere() {
    return static_cast<float>(std::rand() % 980);
}

class Meteor : public Projectile {
public:
    Meteor() : Projectile({anywhere(), -20}, {anywhere(), 680}, 110) {}

    void render(sf::RenderWindow& window) override {
        m_shape.setPosition(position());
        window.draw(m_shape);
    }

    void arrive(std::vector<Projectile*>& /*all*/, int& lives) override { --lives; }

    void blast(sf::Vector2f center) override {
        if (std::hypot(center.x - position().x, center.y - position().y) < 60) {
            destroy();
        }
    }

private:
    sf::CircleShape m_shape{12};
};

// Shows a text until a key is pressed. A closed window gives Escape.
static sf::Keyboard::Key ask(sf::RenderWindow& window, const sf::Text& text) {
    window.clear();
    window.draw(text);
    window.display();
    for (sf::Event event{}; window.isOpen() && window.waitEvent(event);) {
        if (event.type == sf::Event::KeyPressed) {
            return event.key.code;
        }
        if (event.type == sf::Event::Closed) {
            window.close();
        }
    }
    return sf::Keyboard::Escape;
}

// NOLINTBEGIN(cppcoreguidelines-owning-memory): raw pointers are this hand-in's style
static void play(sf::RenderWindow& window, const sf::Font& font) {
    Tower tower;
    std::vector<Projectile*> projectiles;
    for (int lives = 3, frame = 0; lives > 0 && window.isOpen(); ++frame) {
        for (sf::Event event{}; window.pollEvent(event);) {
            if (event.type == sf::Event::Closed) {
                window.close();
            }
        }
        if (sf::Mouse::isButtonPressed(sf::Mouse::Left) && tower.fire()) {
            projectiles.push_back(new Missile(sf::Vector2f(sf::Mouse::getPosition(window))));
        }
        if (frame % 70 == 0) {
            projectiles.push_back(new Meteor);
        }
        window.clear();
        tower.render(window);
        for (auto item = projectiles.begin(); item != projectiles.end();) {
            Projectile* projectile = *item;
            projectile->fly(1.F / 60, projectiles, lives);
            projectile->render(window);
            if (projectile->isDead()) {
                delete projectile;
                item = projectiles.erase(item);
            } else {
                ++item;
            }
        }
        window.draw(sf::Text(std::to_string(lives), font));
        window.display();
    }
    for (const Projectile* left : projectiles) {
        delete left;
    }
    ask(window, sf::Text("GAME OVER\nPress any key", font));
}
// NOLINTEND(cppcoreguidelines-owning-memory)

static void menu(sf::RenderWindow& window, const sf::Font& font) {
    while (window.isOpen()) {
        const sf::Keyboard::Key key = ask(window, sf::Text("1 - Play\n2 - Quit", font));
        if (key == sf::Keyboard::Num1) {
            play(window, font);
        } else if (key == sf::Keyboard::Num2) {
            window.close();
        }
    }
}

int main() {
    std::srand(static_cast<unsigned>(std::time(nullptr)));
    sf::RenderWindow window(sf::VideoMode(1000, 700), "Meteors");
    window.setFramerateLimit(60);
    sf::Font font;
    font.loadFromFile("font.ttf");
    menu(window, font);
}
