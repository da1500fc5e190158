#ifndef MISSILE_H
#define MISSILE_H
#include <cmath>
#include "Projectile.h"

class Missile : public Projectile {
public:
    Missile(float x, float y, float goalX, float goalY) : Projectile(x, y) {
        framesLeft = (int)(hypot(goalX - x, goalY - y) / 11) + 1;
        vx = (goalX - x) / framesLeft;
        vy = (goalY - y) / framesLeft;
    }

    bool Move() override {
        x += vx;
        y += vy;
        framesLeft--;
        return framesLeft <= 0;
    }

    void Draw(sf::RenderWindow& win) override {
        sf::CircleShape dot(5);
        dot.setFillColor(sf::Color::White);
        dot.setPosition(x - 5, y - 5);
        win.draw(dot);
    }

    Kind GetKind() override { return MISSILE; }

private:
    int framesLeft;
};

#endif
