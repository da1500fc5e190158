#ifndef PROJECTILE_HPP
#define PROJECTILE_HPP

#include "SceneObject.hpp"
#include "Line.hpp"

class Scene;

class Projectile : public SceneObject
{
private:
    sf::Vector2f start;
    sf::Vector2f goal;
    float speed;

protected:
    sf::CircleShape head;
    Line trail;
    bool shotDown;

public:
    Projectile(sf::Vector2f start, sf::Vector2f goal, float speed);
    bool update(float seconds) override;
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;
    bool isShotDown() const { return this->shotDown; }

    virtual void arrive(Scene& scene) = 0;
    virtual void caughtInBlast() = 0;
};

class Missile : public Projectile
{
public:
    Missile(sf::Vector2f start, sf::Vector2f goal);
    void arrive(Scene& scene) override;
    void caughtInBlast() override {}
};

class Meteorite : public Projectile
{
public:
    Meteorite(sf::Vector2f start, sf::Vector2f goal);
    void arrive(Scene& scene) override;
    void caughtInBlast() override { this->shotDown = true; }
};

#endif
