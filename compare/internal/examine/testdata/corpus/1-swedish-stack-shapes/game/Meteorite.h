#ifndef METEORITE_H
#define METEORITE_H
#include <cstdlib>
#include "Projectile.h"
#include "Settings.h"

class Meteorite : public Projectile {
public:
    // startY is above the window, the higher up the later it shows up
    Meteorite(float startY) : Projectile(0, startY) {
        float enterX = (float)(40 + rand() % (SCREEN_W - 80));
        float landX = (float)(40 + rand() % (SCREEN_W - 80));
        float slope = (landX - enterX) / GROUND;
        vy = 1.3f;
        vx = slope * vy;
        x = enterX + slope * startY;
    }

    bool Move() override {
        x += vx;
        y += vy;
        return y >= GROUND;
    }

    void Draw(sf::RenderWindow& win) override {
        sf::CircleShape stone(16);
        stone.setFillColor(sf::Color(120, 85, 60));
        stone.setOutlineColor(sf::Color(255, 90, 0));
        stone.setOutlineThickness(3);
        stone.setPosition(x - 16, y - 16);
        win.draw(stone);
    }

    Kind GetKind() override { return METEORITE; }
};

#endif
