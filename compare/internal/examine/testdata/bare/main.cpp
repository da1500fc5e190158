// A hand-in for grade E: no menu, shared_ptr, and lives as icons. It has no frame limit, and
// moves by a fixed step in each frame, so it works only at about 1,000 frames a second.
#include <SFML/Graphics.hpp>
#include <cmath>
#include <list>
#include <memory>
#include <random>

static float distance(sf::Vector2f from, sf::Vector2f to) {
    return std::hypot(to.x - from.x, to.y - from.y);
}

class Tower : public sf::RectangleShape {
public:
    Tower() : sf::RectangleShape({30, 50}) { setPosition(385, 550); }

    bool fire() {
        const bool isReady = m_clock.getElapsedTime() >= m_readyAt;
        m_readyAt = isReady ? m_clock.getElapsedTime() + sf::seconds(1) : m_readyAt;
        return isReady;
    }

private:
    sf::Clock m_clock;
    sf::Time m_readyAt;
};

class Projectile {
public:
    Projectile(sf::Vector2f from, sf::Vector2f to, float radius) : m_shape(radius), m_target(to) {
        m_shape.setOrigin(radius, radius);
        m_shape.setPosition(from);
    }
    virtual ~Projectile() = default;

    virtual float step() const = 0;
    virtual bool explodes() const = 0;
    const sf::CircleShape& shape() const { return m_shape; }

    // Returns false on arrival.
    bool advance() {
        const float left = distance(m_shape.getPosition(), m_target);
        if (left > step()) {
            m_shape.move((m_target - m_shape.getPosition()) * step() / left);
        }
        return left > step();
    }

private:
    sf::CircleShape m_shape;
    sf::Vector2f m_target;
};

class Missile : public Projectile {
public:
    explicit Missile(sf::Vector2f to) : Projectile({400, 550}, to, 3) {}
    float step() const override { return 0.6F; }
    bool explodes() const override { return true; }
};

class Meteorite : public Projectile {
public:
    Meteorite(float from, float to) : Projectile({from, 0}, {to, 600}, 10) {}
    float step() const override { return 0.09F; }
    bool explodes() const override { return false; }
};

using Projectiles = std::list<std::shared_ptr<Projectile>>;

// Returns how many meteorites have landed.
static int advance(Projectiles& projectiles) {
    int landed = 0;
    for (const std::shared_ptr<Projectile>& projectile : Projectiles(projectiles)) {
        if (projectile->advance()) {
            continue;
        }
        landed += projectile->explodes() ? 0 : 1;
        const sf::Vector2f center = projectile->shape().getPosition();
        projectiles.remove_if([&](const std::shared_ptr<Projectile>& other) {
            const bool isNear = distance(other->shape().getPosition(), center) < 45;
            return other == projectile || (projectile->explodes() && !other->explodes() && isNear);
        });
    }
    return landed;
}

int main() {
    sf::RenderWindow window(sf::VideoMode(800, 600), "Missile Command", sf::Style::Close);
    std::mt19937 random{std::random_device()()};
    std::uniform_real_distribution<float> across(0, 800);
    Tower tower;
    Projectiles projectiles;
    for (int lives = 3; lives > 0 && window.isOpen(); lives -= advance(projectiles)) {
        for (sf::Event event{}; window.pollEvent(event);) {
            if (event.type == sf::Event::Closed) {
                window.close();
            } else if (event.type == sf::Event::MouseButtonPressed && tower.fire()) {
                const sf::Vector2i mouse = sf::Mouse::getPosition(window);
                projectiles.push_back(std::make_shared<Missile>(sf::Vector2f(mouse)));
            }
        }
        if (random() % 1200 == 0) {
            const float from = across(random);
            projectiles.push_back(std::make_shared<Meteorite>(from, across(random)));
        }
        window.clear();
        window.draw(tower);
        for (const std::shared_ptr<Projectile>& projectile : projectiles) {
            window.draw(projectile->shape());
        }
        sf::CircleShape heart(8);
        for (int life = 0; life < lives; ++life) {
            heart.move(20, 0);
            window.draw(heart);
        }
        window.display();
    }
    sf::Font font;
    font.loadFromFile("font.ttf");
    window.clear();
    window.draw(sf::Text("Game Over", font));
    window.display();
    sf::sleep(sf::seconds(2));
}
