#pragma once
#include "SceneObject.hpp"

class Scene;

class Projectile : public SceneObject
{
public:
    Projectile(Scene& scene, sf::Vector2f position) : _scene(scene) { setPosition(position); }

    /// @return true if the shock wave destroyed this projectile
    virtual bool ReceiveShock(sf::Vector2f centre) = 0;

protected:
    Scene& _scene;
    sf::Vector2f _velocity;
};

class Missile : public Projectile
{
public:
    Missile(Scene& scene, sf::Vector2f position, sf::Vector2f destination);
    bool Step() override;
    bool ReceiveShock(sf::Vector2f) override { return false; }

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    static constexpr float Speed = 95.0f; // m/s
    sf::Vector2f _destination;
};

class Meteorite : public Projectile
{
public:
    Meteorite(Scene& scene, float startX, float impactX, float speed);
    bool Step() override;
    bool ReceiveShock(sf::Vector2f centre) override;

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    bool _shattered = false;
};

class ShockWave : public SceneObject
{
public:
    explicit ShockWave(sf::Vector2f centre) { setPosition(centre); }
    bool Step() override;

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    float _radius = 1.0f;
};

class Tower : public SceneObject
{
public:
    explicit Tower(float x) { setPosition({ x, 7.0f }); }
    bool Step() override;

    /// Starts the cooldown if the tower is able to shoot.
    bool TryFire();

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    float _cooldown = 0.0f; // s
};
