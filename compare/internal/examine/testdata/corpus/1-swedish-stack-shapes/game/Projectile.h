#ifndef PROJECTILE_H
#define PROJECTILE_H
#include <SFML/Graphics.hpp>

enum Kind { MISSILE, METEORITE };

class Projectile {
public:
    Projectile(float x, float y) : x(x), y(y) {}
    virtual ~Projectile() {}
    virtual bool Move() = 0; // true when it has reached its goal
    virtual void Draw(sf::RenderWindow& win) = 0;
    virtual Kind GetKind() = 0;
    float GetX() { return x; }
    float GetY() { return y; }

    bool remove = false;

protected:
    float x, y;
    float vx = 0, vy = 0; // pixels per frame
};

#endif
