// A hand-in for grade A: sf::Drawable, unique_ptr, a menu of buttons and three towers.
#pragma once

#include <SFML/Graphics.hpp>
#include <cmath>

inline float length(sf::Vector2f vector) {
    return std::sqrt(vector.x * vector.x + vector.y * vector.y);
}

class SceneObject : public sf::Drawable {
public:
    SceneObject(sf::Vector2f position, float radius, sf::Color color) : m_shape(radius) {
        m_shape.setOrigin(radius, radius);
        m_shape.setPosition(position);
        m_shape.setFillColor(color);
    }

    virtual void update(float seconds) = 0;
    sf::Vector2f position() const { return m_shape.getPosition(); }

protected:
    void move(sf::Vector2f step) { m_shape.move(step); }

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override {
        target.draw(m_shape, states);
    }

    sf::CircleShape m_shape;
};

class Tower : public SceneObject {
public:
    explicit Tower(float x) : SceneObject({x, 570}, 24, sf::Color::Green) {}

    void update(float seconds) override { m_cooldown -= seconds; }
    bool isReady() const { return m_cooldown <= 0; }
    void fire() { m_cooldown = 0.7F; }

private:
    float m_cooldown = 0;
};

class Projectile : public SceneObject {
public:
    Projectile(sf::Vector2f from, sf::Vector2f to, float radius, sf::Color color)
        : SceneObject(from, radius, color), m_target(to) {}

    void update(float seconds) override {
        const sf::Vector2f way = m_target - position();
        const float step = speed() * seconds;
        m_arrived = length(way) <= step;
        move(m_arrived ? way : way / length(way) * step);
    }

    virtual float speed() const = 0;
    virtual bool isHostile() const = 0;
    bool hasArrived() const { return m_arrived; }
    bool isDestroyed() const { return m_destroyed; }
    void destroy() { m_destroyed = true; }

private:
    sf::Vector2f m_target;
    bool m_arrived = false;
    bool m_destroyed = false;
};

class Missile : public Projectile {
public:
    Missile(sf::Vector2f from, sf::Vector2f to) : Projectile(from, to, 4, sf::Color::Cyan) {}

    float speed() const override { return 700; }
    bool isHostile() const override { return false; }
};

class Meteorite : public Projectile {
public:
    Meteorite(float from, float to) : Projectile({from, 0}, {to, 590}, 9, sf::Color::Red) {}

    float speed() const override { return 150; }
    bool isHostile() const override { return true; }
};
