#pragma once
#include "SceneObject.hpp"

class Scene;

class Projectile : public SceneObject
{
public:
    Projectile(Scene& scene, sf::Vector2f from, sf::Vector2f to, float speed);
    bool update(sf::Time elapsed) override;

    /// Returns true if the blast destroyed this projectile.
    virtual bool onBlast(sf::Vector2f, float) { return false; }

protected:
    virtual void onArrival() = 0;

    Scene& m_scene;
    bool m_destroyed = false;

private:
    sf::Vector2f m_target;
    float m_speed;
};

class Missile : public Projectile
{
public:
    Missile(Scene& scene, sf::Vector2f from, sf::Vector2f to);

private:
    void onArrival() override;
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    sf::Vector2f m_launchPoint;
};

class Meteorite : public Projectile
{
public:
    Meteorite(Scene& scene, sf::Vector2f from, sf::Vector2f to, float speed);
    bool onBlast(sf::Vector2f center, float radius) override;

private:
    void onArrival() override;
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    sf::CircleShape m_shape;
};
