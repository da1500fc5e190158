#pragma once
#include <SFML/Graphics.hpp>
#include <cstdlib>

const int WIDTH = 1000;
const int HEIGHT = 700;
const int FLOOR = 660;

enum Kind { MISSILE, METEORITE };

//what happened this frame
enum Result { NOTHING, EXPLODED, LANDED };

//base class
class Projectile {
public:
    virtual ~Projectile() {}
    virtual Result Update() = 0;
    virtual Kind GetKind() = 0;

    void Draw(sf::RenderWindow& window) {
        window.draw(shape);
    }

    sf::Vector2f GetPos() {
        return shape.getPosition();
    }

    bool remove = false;

protected:
    void Aim(sf::Vector2f from, sf::Vector2f to, float speed) {
        shape.setPosition(from);
        shape.setOrigin({ shape.getRadius(), shape.getRadius() });

        //it crashed if you clicked exactly on the tower
        if (from != to) {
            velocity = (to - from).normalized() * speed;
        }
    }

    sf::CircleShape shape;
    sf::Vector2f velocity;
};

//the players missile
class Missile : public Projectile {
public:
    Missile(sf::Vector2f from, sf::Vector2f to) {
        shape.setRadius(5.f);
        shape.setFillColor(sf::Color::Black);
        target = to;
        Aim(from, to, 10.f);
    }

    Result Update() override {
        shape.move(velocity);

        if ((target - GetPos()).length() < 4.f) {
            remove = true;
            return EXPLODED;
        }

        //clean up outside the screen
        if (GetPos().x < 0 || GetPos().x > WIDTH || GetPos().y < 0 || GetPos().y > HEIGHT) {
            remove = true;
        }
        return NOTHING;
    }

    Kind GetKind() override {
        return MISSILE;
    }

private:
    sf::Vector2f target;
};

//the enemy
class Meteorite : public Projectile {
public:
    Meteorite() {
        shape.setRadius(18.f);
        shape.setPointCount(7);
        shape.setFillColor(sf::Color(130, 60, 20));

        float x1 = (float)(30 + rand() % (WIDTH - 60));
        float x2 = (float)(30 + rand() % (WIDTH - 60));
        Aim({ x1, -18.f }, { x2, (float)FLOOR }, 1.25f);
    }

    Result Update() override {
        shape.move(velocity);

        if (GetPos().y >= FLOOR) {
            remove = true;
            return LANDED;
        }
        return NOTHING;
    }

    Kind GetKind() override {
        return METEORITE;
    }
};

//tower
class Tower {
public:
    Tower(float x) {
        rect.setSize({ 50.f, 50.f });
        rect.setOrigin({ 25.f, 0.f });
        rect.setPosition({ x, FLOOR - 50.f });
    }

    void Update() {
        if (cooldown > 0) {
            cooldown--;
        }
    }

    bool Ready() {
        return cooldown == 0;
    }

    Projectile* Shoot(sf::Vector2f target) {
        cooldown = 60; //60 frames = 1 sec
        return new Missile(rect.getPosition(), target);
    }

    float DistanceTo(sf::Vector2f point) {
        return (point - rect.getPosition()).length();
    }

    void Draw(sf::RenderWindow& window) {
        if (Ready()) {
            rect.setFillColor(sf::Color::Blue);
        }
        else {
            rect.setFillColor(sf::Color(110, 110, 110));
        }
        window.draw(rect);
    }

private:
    sf::RectangleShape rect;
    int cooldown = 0;
};
