#ifndef TOWER_H
#define TOWER_H
#include "Missile.h"
#include "Settings.h"

class Tower {
public:
    void Place(float newX) {
        x = newX;
        wait = 0;
    }

    void Tick() {
        if (wait > 0) wait--;
    }

    bool CanShoot() { return wait == 0; }

    float Distance(float toX, float toY) { return (float)hypot(toX - x, toY - (GROUND - 60)); }

    Projectile* Shoot(float toX, float toY) {
        wait = 60; // 60 frames = 1 second
        return new Missile(x, GROUND - 60, toX, toY);
    }

    void Draw(sf::RenderWindow& win) {
        sf::RectangleShape house(sf::Vector2f(56, 36));
        house.setPosition(x - 28, GROUND - 36);
        house.setFillColor(sf::Color(0, 106, 200));
        win.draw(house);

        sf::RectangleShape pipe(sf::Vector2f(12, 24));
        pipe.setPosition(x - 6, GROUND - 60);
        pipe.setFillColor(CanShoot() ? sf::Color::Yellow : sf::Color::Red);
        win.draw(pipe);
    }

private:
    float x = 0;
    int wait = 0;
};

#endif
